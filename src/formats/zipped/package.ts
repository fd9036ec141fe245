import { checkByteCount, MAX_TEXT_BYTES } from "../../basics/limits.js";
import { type Chunks, collected } from "./compression.js";
import { damaged } from "./damage.js";
import { Element, parseXml, utf16Encoding, XML_DECLARATION } from "./xml.js";
import { unzip, writeZip, type ZipEntry, zipEntry } from "./zip.js";

export interface Relationship {
  readonly id: string;
  /** The last word of its type, which Strict and Transitional files share. */
  readonly kind: string;
  readonly path: string;
}

const CONTENT_TYPES = "[Content_Types].xml";
const PACKAGE_NAMESPACE = "http://schemas.openxmlformats.org/package/2006";

function keyOf(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\//, "").replaceAll("%20", " ").toLowerCase();
}

function relationshipsPath(source: string): string {
  return source.replace(/[^/]*$/, "_rels/$&.rels");
}

function resolve(source: string, target: string): string {
  const steps = target.startsWith("/") ? [] : source.split("/").slice(0, -1);
  for (const step of target.split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The parts of a workbook. Those that nobody edits are written back just as they came, still compressed. */
export class Package {
  private readonly entries: Map<string, ZipEntry>;
  private readonly edited = new Map<string, { name: string; root: Element }>();

  constructor(entries: readonly ZipEntry[]) {
    this.entries = new Map(entries.map((entry) => [keyOf(entry.name), entry]));
  }

  static empty(): Package {
    const parts = new Package([]);
    const defaults = Object.entries({
      rels: "application/vnd.openxmlformats-package.relationships+xml",
      xml: "application/xml",
    });
    const types = defaults.map(([Extension, ContentType]) => new Element("Default", { Extension, ContentType }));
    parts.putXml(CONTENT_TYPES, new Element("Types", { xmlns: `${PACKAGE_NAMESPACE}/content-types` }, types));
    return parts;
  }

  /** A copy to edit, which leaves this one as it is. */
  fork(): Package {
    return new Package([...this.entries.values()]);
  }

  has(path: string): boolean {
    return this.entries.has(keyOf(path)) || this.edited.has(keyOf(path));
  }

  entry(path: string): ZipEntry {
    const entry = this.entries.get(keyOf(path));
    if (entry) return entry;
    throw damaged(`${path} is missing`);
  }

  async text(path: string): Promise<string> {
    const entry = this.entry(path);
    checkByteCount(entry.size, MAX_TEXT_BYTES, `Unzipped, ${path}`);
    const bytes = await collected(unzip(entry));
    return new TextDecoder(utf16Encoding(bytes)).decode(bytes);
  }

  async xml(path: string): Promise<Element> {
    return this.edited.get(keyOf(path))?.root ?? parseXml(await this.text(path), path);
  }

  /** Like `xml`, but changes to the tree are saved. */
  async edit(path: string): Promise<Element> {
    return this.putXml(path, await this.xml(path));
  }

  putXml(path: string, root: Element): Element {
    this.edited.set(keyOf(path), { name: path, root });
    return root;
  }

  async put(path: string, content: Chunks): Promise<void> {
    this.entries.set(keyOf(path), await zipEntry(this.entries.get(keyOf(path))?.name ?? path, content));
  }

  /** The parts that `source` points to. The package itself is the source "". */
  async relationships(source: string): Promise<Relationship[]> {
    if (!this.has(relationshipsPath(source))) return [];
    return (await this.xml(relationshipsPath(source))).children("Relationship").map((link) => ({
      id: link.get("Id") ?? "",
      kind: link.get("Type")?.split("/").at(-1) ?? "",
      path: resolve(source, link.get("Target") ?? ""),
    }));
  }

  /** `pattern` with its `#` replaced by the first number that no part uses. */
  freePath(pattern: string): string {
    for (let number = 1; ; number++) {
      const path = pattern.replace("#", String(number));
      if (!this.has(path)) return path;
    }
  }

  /** Declares a new part and points to it from `source`. Returns the relationship's id. */
  async link(source: string, path: string, type: string, contentType: string): Promise<string> {
    const types = await this.edit(CONTENT_TYPES);
    // Some writers declare parts that they leave out, and a part declared twice stops the file from opening.
    await this.undeclare(path);
    types.nodes.push(new Element("Override", { PartName: `/${path}`, ContentType: contentType }));
    const listPath = relationshipsPath(source);
    const list = this.has(listPath)
      ? await this.edit(listPath)
      : this.putXml(listPath, new Element("Relationships", { xmlns: `${PACKAGE_NAMESPACE}/relationships` }));
    const taken = new Set(list.children().map((link) => link.get("Id")));
    let number = taken.size + 1;
    while (taken.has(`rId${number}`)) number++;
    const folder = source.replace(/[^/]*$/, "");
    const target = path.startsWith(folder) ? path.slice(folder.length) : `/${path}`;
    list.nodes.push(new Element("Relationship", { Id: `rId${number}`, Type: type, Target: target }));
    return `rId${number}`;
  }

  /** Removes a part, with the relationship to it. */
  async unlink(source: string, { id, path }: Relationship): Promise<void> {
    (await this.edit(relationshipsPath(source))).remove((link) => link.get("Id") === id);
    await this.undeclare(path);
    this.entries.delete(keyOf(path));
  }

  private async undeclare(path: string): Promise<void> {
    (await this.edit(CONTENT_TYPES)).remove((type) => keyOf(type.get("PartName") ?? "") === keyOf(path));
  }

  async contentType(path: string): Promise<string | undefined> {
    const overrides = (await this.xml(CONTENT_TYPES)).children("Override");
    return overrides.find((type) => keyOf(type.get("PartName") ?? "") === keyOf(path))?.get("ContentType");
  }

  async toBytes(): Promise<Uint8Array<ArrayBuffer>> {
    for (const { name, root } of this.edited.values()) {
      await this.put(name, [new TextEncoder().encode(XML_DECLARATION + root.toXml())]);
    }
    // Programs that tell a file's type from its first bytes expect the content types there.
    const isFirst = (entry: ZipEntry): number => Number(entry.name === CONTENT_TYPES);
    return writeZip([...this.entries.values()].sort((a, b) => isFirst(b) - isFirst(a)));
  }
}
