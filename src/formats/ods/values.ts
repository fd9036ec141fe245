// A cell's value is in its attributes, and the text that it shows is in its paragraphs.

import type { CellValue } from "../../sheet/style.js";
import { type Attributes, Element } from "../zipped/xml.js";

/** A spreadsheet counts days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_SECONDS = 86_400;
/** A run of spaces is stored as a count, which a damaged file could make vast. */
const MOST_SPACES = 1000;
const VALUE_ATTRIBUTE = /:(value|value-type|currency|formula|(string|boolean|date|time)-value)$/;

export function valueIn(cell: Element): CellValue {
  switch (cell.get("value-type")) {
    case "float":
    case "percentage":
    case "currency":
      return cell.number("value");
    case "boolean":
      return cell.flag("boolean-value");
    case "date": {
      const days =
        (Date.parse(`${cell.get("date-value")?.replace(/^[^T]*$/, "$&T00:00")}Z`) - DAY_ZERO) / 1000 / DAY_SECONDS;
      return Number.isFinite(days) ? days : textIn(cell);
    }
    case "time": {
      const [, hours, minutes, seconds] = /(\d+)H(\d+)M([\d.]+)S/.exec(cell.get("time-value") ?? "")?.map(Number) ?? [];
      return hours === undefined ? textIn(cell) : (3600 * hours + 60 * minutes + seconds) / DAY_SECONDS;
    }
    default:
      // A formula that shows nothing still takes its cell.
      return cell.get("string-value") || textIn(cell) || (hasFormula(cell) ? "" : null);
  }
}

export function hasFormula(cell: Element): boolean {
  return cell.get("formula") !== undefined;
}

function textIn(cell: Element): string {
  return cell.children("p").map(spelled).join("\n");
}

function spelled(node: Element | string): string {
  if (typeof node === "string") return node;
  if (node.name === "s") return " ".repeat(Math.max(0, Math.min(node.number("c", 1), MOST_SPACES)));
  if (node.name === "tab") return "\t";
  return node.name === "line-break" ? "\n" : node.nodes.map(spelled).join("");
}

/** The cell with another value. It keeps its note, and any drawing that is anchored to it. */
export function withValue(cell: Element, value: CellValue): Element {
  const old = Object.keys(cell.attributes).filter((name) => VALUE_ATTRIBUTE.test(name));
  const attributes: Attributes = Object.fromEntries(old.map((name) => [name, undefined]));
  const kept = cell.children().filter(({ name }) => name !== "p");
  if (value === null) return cell.with(attributes, kept);
  attributes["office:value-type"] = typeof value === "number" ? "float" : typeof value;
  if (typeof value !== "string")
    attributes[typeof value === "number" ? "office:value" : "office:boolean-value"] = String(value);
  const lines = String(value)
    .replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .split("\n");
  return cell.with(attributes, [...kept, ...lines.map(paragraphOf)]);
}

/** A space at either end, or after another, counts only as an element. */
function paragraphOf(line: string): Element {
  const nodes = line.split(/(^ | $|(?<= ) )/).map((part) => (part === " " ? new Element("s", {}, [], "text:") : part));
  return new Element("p", {}, nodes, "text:");
}
