// Tiled's XML files (.tmx, .tsx and .tx), turned into what the same file would hold as JSON.
import { MazesheetError } from "../../basics/errors.js";
import { parseJson } from "../maze-json.js";
import { type Element, parseXml } from "../zipped/xml.js";
import { damaged } from "./tiled-map.js";

const LAYERS = ["layer", "objectgroup", "imagelayer", "group"];
const NUMBERS = new Set("id gid firstgid x y width height rotation offsetx offsety tilewidth tileheight".split(" "));

/** The content of any of Tiled's files, in either of its formats. */
export function tiledContentOf(text: string): unknown {
  if (!text.trimStart().startsWith("<")) return parseJson(text);
  try {
    const root = parseXml(text, "");
    return root.name === "template" ? templateIn(root) : root.name === "tileset" ? tilesetIn(root) : mapIn(root);
  } catch (error) {
    throw error instanceof MazesheetError && error.code === "damaged-file" ? damaged("it is malformed XML") : error;
  }
}

/** An element's attributes and custom properties. */
function fieldsOf(element: Element): Record<string, unknown> {
  const fields = Object.entries(element.attributes).map(([name, value]) => [
    name,
    NUMBERS.has(name) ? Number(value) : value,
  ]);
  const properties = element
    .child("properties")
    ?.children("property")
    .map((property) => ({ name: property.get("name"), value: valueIn(property) }));
  return { ...Object.fromEntries(fields), ...(properties && { properties }) };
}

/** A class has its members in place of a value. */
function valueIn(property: Element): unknown {
  const members = property.child("properties")?.children("property");
  if (members)
    return Object.fromEntries(members.map((member) => [member.get("name"), member.get("value") ?? member.text]));
  return property.get("value") ?? property.text;
}

function mapIn(map: Element): object {
  return { ...fieldsOf(map), tilesets: map.children("tileset").map(tilesetIn), layers: layersIn(map) };
}

function layersIn(parent: Element): object[] {
  const layers = parent.children().filter(({ name }) => LAYERS.includes(name));
  return layers.map((layer) => {
    const fields = fieldsOf(layer);
    if (layer.name === "group") return { ...fields, layers: layersIn(layer) };
    const data = layer.child("data");
    if (!data) return { ...fields, objects: layer.children("object").map(objectIn) };
    const encoding = data.get("encoding");
    const chunks = data.children("chunk").map((chunk) => ({ ...fieldsOf(chunk), data: gidsIn(chunk, encoding) }));
    const isEmpty = data.children().length === 0 && data.text.trim() === "";
    const tiles = chunks.length > 0 || isEmpty ? { chunks } : { data: gidsIn(data, encoding) };
    return { ...fields, ...tiles, compression: data.get("compression") };
  });
}

function gidsIn(data: Element, encoding: string | undefined): string | number[] {
  if (encoding === "base64") return data.text.trim();
  if (encoding === "csv") return data.text.trim().replace(/,$/, "").split(",").map(Number);
  return data.children("tile").map((tile) => tile.number("gid"));
}

function objectIn(object: Element): object {
  const shapes = object.children().flatMap((shape): [string, unknown][] => {
    if (shape.name === "ellipse" || shape.name === "text") return [[shape.name, true]];
    if (shape.name !== "polygon" && shape.name !== "polyline") return [];
    const pairs = (shape.get("points") ?? "").trim().split(/\s+/);
    return [[shape.name, pairs.map((pair) => pair.split(",").map(Number)).map(([x, y]) => ({ x, y }))]];
  });
  return { ...fieldsOf(object), ...Object.fromEntries(shapes) };
}

function tilesetIn(tileset: Element): object {
  const offset = tileset.child("tileoffset");
  const tiles = tileset.children("tile").map((tile) => ({
    ...fieldsOf(tile),
    imagewidth: tile.child("image")?.number("width"),
    imageheight: tile.child("image")?.number("height"),
    objectgroup: { objects: tile.child("objectgroup")?.children("object").map(objectIn) },
  }));
  return { ...fieldsOf(tileset), tileoffset: offset && fieldsOf(offset), tiles };
}

function templateIn(template: Element): object {
  const object = template.child("object");
  const tileset = template.child("tileset");
  return { object: object && objectIn(object), tileset: tileset && tilesetIn(tileset) };
}
