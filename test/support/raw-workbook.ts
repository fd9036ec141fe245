import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

export const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const OFFICE = "application/vnd.openxmlformats-officedocument";

/** Zips parts, given as text or bytes, with zip.js. `options` are its own, such as `level` and `zip64`. */
export async function zipOf(parts, options = {}) {
  const fixed = { useWebWorkers: false, lastModDate: new Date(2020, 0, 1), extendedTimestamp: false };
  const writer = new ZipWriter(new Uint8ArrayWriter(), { ...fixed, ...options });
  for (const [name, content] of parts instanceof Map ? parts : Object.entries(parts)) {
    if (content === undefined) continue;
    await writer.add(
      name,
      new Uint8ArrayReader(typeof content === "string" ? new TextEncoder().encode(content) : content),
    );
  }
  return writer.close();
}

/** A relationships part, from `[kind, target]` pairs that get the ids rId1, rId2 and so on. */
export function relationships(links) {
  const typeOf = (kind) => (kind.startsWith("http") ? kind : `${RELATIONSHIPS}/${kind}`);
  const list = links.map(
    ([kind, target], at) => `<Relationship Id="rId${at + 1}" Type="${typeOf(kind)}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${list.join("")}</Relationships>`;
}

export function solidFill(color) {
  return `<fill><patternFill patternType="solid"><fgColor ${color}/></patternFill></fill>`;
}

/**
 * A styles part. `fills` are numbered from 2, and `borders` and `xfs` from 1. An xf is given as its attributes;
 * by default there is one for each fill, so that style 1 has the first.
 */
export function stylesXml({ fills = [solidFill('rgb="FF000000"')], borders = [], xfs = undefined, after = "" } = {}) {
  const formats = xfs ?? fills.map((_, index) => `fillId="${index + 2}"`);
  return (
    `<styleSheet xmlns="${MAIN}"><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
    `<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>${fills.join("")}</fills>` +
    `<borders><border/>${borders.join("")}</borders><cellStyleXfs><xf/></cellStyleXfs>` +
    `<cellXfs><xf xfId="0"/>${formats.map((attributes) => `<xf ${attributes} xfId="0"/>`).join("")}</cellXfs>` +
    `<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>${after}</styleSheet>`
  );
}

/**
 * The parts of a workbook with one sheet, "Sheet1". `before` and `after` go around its `rows`, and `strings` are
 * the insides of shared strings. `parts` adds or replaces parts, `types` declares them by name, and `links` are
 * further relationships of the workbook.
 */
export function rawParts({
  rows = "",
  before = "",
  after = "",
  styles = stylesXml(),
  strings = [],
  parts = {},
  types = {},
  links = [],
} = {}) {
  const overrides = Object.entries({
    "xl/workbook.xml": `${OFFICE}.spreadsheetml.sheet.main+xml`,
    "xl/worksheets/sheet1.xml": `${OFFICE}.spreadsheetml.worksheet+xml`,
    "xl/styles.xml": `${OFFICE}.spreadsheetml.styles+xml`,
    "xl/sharedStrings.xml": `${OFFICE}.spreadsheetml.sharedStrings+xml`,
    ...types,
  }).map(([name, type]) => `<Override PartName="/${name}" ContentType="${type}"/>`);
  const namespaces = `xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"`;
  return {
    "[Content_Types].xml":
      `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/>` +
      `<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join("")}</Types>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${namespaces}><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ["worksheet", "worksheets/sheet1.xml"],
      ["styles", "styles.xml"],
      ["sharedStrings", "sharedStrings.xml"],
      ...links,
    ]),
    "xl/worksheets/sheet1.xml": `<worksheet ${namespaces}>${before}<sheetData>${rows}</sheetData>${after}</worksheet>`,
    "xl/styles.xml": styles,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${strings.map((item) => `<si>${item}</si>`).join("")}</sst>`,
    ...parts,
  };
}

/** A workbook made without our own writer. Takes what `rawParts` takes. */
export function rawWorkbook(description = {}, zipOptions = {}) {
  return zipOf(rawParts(description), zipOptions);
}

export function inlineText(text) {
  return ` t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** Rows with a cell for each character, from A1. `key` gives what follows a cell's address; others get no cell. */
export function rowsXml(lines, key = {}) {
  const endings = { "#": ' s="1"/>', S: inlineText("Start"), E: inlineText("End"), ...key };
  const cell = (character, column, row) =>
    endings[character] ? `<c r="${String.fromCharCode(65 + column)}${row + 1}"${endings[character]}` : "";
  return lines
    .map(
      (line, row) =>
        `<row r="${row + 1}">${[...line].map((character, column) => cell(character, column, row)).join("")}</row>`,
    )
    .join("");
}
