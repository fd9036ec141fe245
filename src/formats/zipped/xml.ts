import { SaxesParser } from "saxes";
import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { damaged } from "./damage.js";

/** No real part is nested nearly so deep, and a deeper one could overflow the stack. */
const MAX_DEPTH = 200;
/** An element held in a tree takes a hundred times the memory of `<a/>`, so a limit on bytes is not enough. */
const MAX_ELEMENTS = 1_000_000;
export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

export type Attributes = Record<string, string | number | undefined>;

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

export function escapeText(text: string): string {
  return text.replace(/[&<>\r]/g, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" }[character] ?? `&#${character.charCodeAt(0)};`;
}

export function attributeText(attributes: Attributes): string {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${String(value).replace(/[&<>"\t\n\r]/g, escapeCharacter)}"`)
    .join("");
}

/** An XML element. Names are matched without their prefix, since writers choose prefixes freely. */
export class Element {
  readonly name: string;
  /** With its colon. A new element has none of its own, and is written with its parent's. */
  private readonly prefix?: string;
  readonly attributes: Attributes;
  nodes: (Element | string)[];

  constructor(name: string, attributes: Attributes = {}, nodes: (Element | string)[] = [], prefix?: string) {
    this.name = name;
    this.attributes = attributes;
    this.nodes = nodes;
    this.prefix = prefix;
  }

  get(name: string): string | undefined {
    const key =
      name in this.attributes ? name : Object.keys(this.attributes).find((other) => other.endsWith(`:${name}`));
    return key === undefined ? undefined : this.attributes[key]?.toString();
  }

  number(name: string, fallback = 0): number {
    const value = Number(this.get(name) ?? Number.NaN);
    return Number.isFinite(value) ? value : fallback;
  }

  flag(name: string): boolean {
    return this.get(name) === "1" || this.get(name) === "true";
  }

  set(attributes: Attributes): this {
    Object.assign(this.attributes, attributes);
    return this;
  }

  get text(): string {
    return this.nodes.filter((node) => typeof node === "string").join("");
  }

  children(name?: string): Element[] {
    return this.nodes.filter((node): node is Element => node instanceof Element && (!name || node.name === name));
  }

  child(name: string): Element | undefined {
    return this.nodes.find((node): node is Element => node instanceof Element && node.name === name);
  }

  descendants(name: string): Element[] {
    return this.children().flatMap((child) => (child.name === name ? [child] : child.descendants(name)));
  }

  /** Adds a child where the schema's `order` wants it, ahead of others of its name. */
  insert(child: Element, order: readonly string[]): Element {
    const earlier = order.slice(0, order.indexOf(child.name));
    const after = this.nodes.findLastIndex((node) => node instanceof Element && earlier.includes(node.name));
    this.nodes.splice(after + 1, 0, child);
    return child;
  }

  ensure(name: string, order: readonly string[] = []): Element {
    return this.child(name) ?? this.insert(new Element(name), order);
  }

  remove(isUnwanted: (child: Element) => boolean): void {
    this.nodes = this.nodes.filter((node) => !(node instanceof Element && isUnwanted(node)));
  }

  clone(): Element {
    const nodes = this.nodes.map((node) => (node instanceof Element ? node.clone() : node));
    return new Element(this.name, { ...this.attributes }, nodes, this.prefix);
  }

  /** A copy with other attributes, which shares its children with this one. */
  with(attributes: Attributes, nodes = this.nodes): Element {
    return new Element(this.name, { ...this.attributes, ...attributes }, nodes, this.prefix);
  }

  withoutPrefixes(): Element {
    const nodes = this.nodes.map((node) => (node instanceof Element ? node.withoutPrefixes() : node));
    return new Element(this.name, this.attributes, nodes);
  }

  toXml(parentPrefix = ""): string {
    const prefix = this.prefix ?? parentPrefix;
    const opening = `<${prefix}${this.name}${attributeText(this.attributes)}`;
    if (this.nodes.length === 0) return `${opening}/>`;
    const content = this.nodes.map((node) => (node instanceof Element ? node.toXml(prefix) : escapeText(node)));
    return `${opening}>${content.join("")}</${prefix}${this.name}>`;
  }
}

/** Ways to read a part that is too long to hold as a tree. */
interface Savings {
  /** Takes each child of the root in place of keeping it. */
  onChild?(child: Element): void;
  /** Elements of these names that are written alike become one object, which must then never be changed. */
  readonly shared?: readonly string[];
}

export function parseXml(text: string, part: string, { onChild, shared = [] }: Savings = {}): Element {
  const parser = new SaxesParser<{ position: false; xmlns: false }>({ position: false, xmlns: false });
  const document = new Element("");
  const open = [document];
  let held = 0;
  const known = new Map<string, Element>();
  /** For each open element that may be shared: where it begins in the text, and how many were held before it. */
  const beginnings: [position: number, held: number][] = [];
  const addText = (content: string): void => void open.at(-1)?.nodes.push(content);
  const firstLike = (element: Element): Element => {
    const [position, heldBefore] = beginnings.pop() as [number, number];
    const written = text.slice(position, parser.position);
    const first = known.get(written);
    if (first) held = heldBefore;
    else known.set(written, element);
    return first ?? element;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length > MAX_DEPTH) throw damaged(`${part} is nested too deeply`);
    if (++held > MAX_ELEMENTS) {
      const limit = `the limit of ${grouped(MAX_ELEMENTS)} XML elements`;
      throw new MazesheetError("too-large", `${part} has more than ${limit}. Copy the maze to a new workbook.`);
    }
    const element = new Element(localName(name), attributes, [], name.slice(0, name.indexOf(":") + 1));
    if (shared.includes(element.name)) beginnings.push([text.lastIndexOf("<", parser.position - 1), held - 1]);
    open.push(element);
  });
  parser.on("closetag", () => {
    const element = open.pop() as Element;
    if (onChild && open.length === 2) {
      onChild(element);
      held = 0;
    } else {
      open.at(-1)?.nodes.push(shared.includes(element.name) ? firstLike(element) : element);
    }
  });
  parser.on("error", (error) => {
    throw damaged(`${part} is malformed XML (${error.message.replace(/\.$/, "")})`);
  });
  parser.write(text).close();
  return document.children()[0];
}

/** The encoding of XML that is not UTF-8, told from its first two bytes. */
export function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first === 0x3c && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second === 0x3c) ? "utf-16be" : undefined;
}

/** Spreadsheet text spells the characters that XML forbids as `_x000B_`. */
export function decodeCellText(text: string): string {
  return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function encodeCellText(text: string): string {
  return text.replace(
    /_(?=x[0-9A-Fa-f]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

/** The text of a shared or inline string, plain or rich, without its phonetic hints. */
export function stringOf(item: Element): string {
  return decodeCellText([item, ...item.children("r")].map((run) => run.child("t")?.text ?? "").join(""));
}
