// An .ods made from pieces of XML, in which `t:` stands for `table:`.
import { writeZip, zipEntry } from "../../../src/formats/zipped/zip.js";

const NAMESPACES = [
  ...["office", "style", "table", "text", "draw"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name === "draw" ? "drawing" : name}:1.0"`,
  ),
  'xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"',
  'xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"',
  'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"',
  'office:version="1.2"',
].join(" ");
const MIME = "application/vnd.oasis.opendocument.spreadsheet";
const MIME_CRC = 0x8a396c85;

export const style = (name, properties, more = "", parent = "Default") =>
  `<style:style style:name="${name}" style:family="table-cell" style:parent-style-name="${parent}"><style:table-cell-properties ${properties}/>${more}</style:style>`;
export const fill = (name, color) => style(name, `fo:background-color="${color}"`);
export const cell = (attributes = "", content = "") => `<t:table-cell ${attributes}>${content}</t:table-cell>`;
export const blank = (count, name = "") =>
  cell(`t:number-columns-repeated="${count}"${name && ` t:style-name="${name}"`}`);
export const text = (words) => cell('office:value-type="string"', `<text:p>${words}</text:p>`);
export const number = (value, attributes = "") =>
  cell(`office:value-type="float" office:value="${value}" ${attributes}`, `<text:p>${value}</text:p>`);
export const row = (cells, count = 1) =>
  `<t:table-row t:number-rows-repeated="${count}">${[cells].flat().join("")}</t:table-row>`;
export const table = (name, rows, columns = '<t:table-column t:number-columns-repeated="12"/>') =>
  `<t:table t:name="${name}">${columns}${rows.join("")}</t:table>`;

/** From B2: the route is C3 C4 D4 E4 E3 F3 G3 G4. */
export const MAZE_ROWS = [
  row(blank(8)),
  ...["#######", "#S#   #", "#   #E#", "#######"].map((line) =>
    row([
      blank(1),
      ...line
        .match(/#+| +|./g)
        .map((run) => ({ "#": blank(run.length, "wall"), " ": blank(run.length) })[run[0]] ?? text(run)),
    ]),
  ),
];
export const WALL = fill("wall", "#000000");

export async function rawOds(body, { automatic = WALL, named = "", manifest = "" } = {}) {
  const expanded = (xml) => xml.replace(/(?<=[< /])t:/g, "table:");
  const entry = (path) =>
    `<manifest:file-entry manifest:full-path="${path}" manifest:media-type="${path === "/" ? MIME : "text/xml"}"/>`;
  const parts = {
    "content.xml": `<office:document-content ${NAMESPACES}><office:automatic-styles>${automatic}</office:automatic-styles><office:body><office:spreadsheet>${expanded(body)}</office:spreadsheet></office:body></office:document-content>`,
    "styles.xml": `<office:document-styles ${NAMESPACES}><office:styles><style:style style:name="Default" style:family="table-cell"/>${named}</office:styles></office:document-styles>`,
    "META-INF/manifest.xml": `<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">${["/", "content.xml", "styles.xml"].map(entry).join("")}${manifest}</manifest:manifest>`,
  };
  const entries = await Promise.all(Object.entries(parts).map(([name, xml]) => zipEntry(name, [Buffer.from(xml)])));
  return writeZip([
    { name: "mimetype", method: 0, crc: MIME_CRC, size: MIME.length, data: Buffer.from(MIME) },
    ...entries,
  ]);
}

/** What each cell of a corner of the first sheet looks like and holds. */
export async function cellsIn(book, rows = 14, columns = 14) {
  const sheet = await book.readSheet(book.sheetNames[0]);
  return Array.from({ length: rows * columns }, (_, at) => {
    const spot = [Math.floor(at / columns), at % columns];
    const { fill: color, borders, hasTrail = false } = sheet.styles[sheet.styleIdAt(...spot)];
    return { spot, value: sheet.valueAt(...spot), color, borders, hasTrail };
  });
}

/** A maze of numbers whose walls and floor a condition paints, in either way of storing one. */
export function conditionalMaze(isListed) {
  const rows = ["1111111", "1S10001", "10001E1", "1111111"].map((line) =>
    row([
      blank(1),
      ...Array.from(line, (mark) => (/\d/.test(mark) ? number(mark, 't:style-name="tile"') : text(mark))),
    ]),
  );
  const maps = `<style:map style:condition="cell-content()=1" style:apply-style-name="Dark_20_wall" style:base-cell-address="Maze.B2"/>
    <style:map style:condition="is-true-formula(AND([.A1]=0;[$Maze.$A$1]=&quot;&quot;))" style:apply-style-name="Sand" style:base-cell-address="Maze.A1"/>`;
  const list = `<calcext:conditional-formats><calcext:conditional-format calcext:target-range-address="Maze.B2:Maze.H5">
    <calcext:condition calcext:apply-style-name="Dark wall" calcext:value="between(MAX(1,0),2)" calcext:base-cell-address="Maze.B2"/>
    <calcext:condition calcext:apply-style-name="Sand" calcext:value="&lt;2" calcext:base-cell-address="Maze.B2"/>
    </calcext:conditional-format></calcext:conditional-formats>`.replace("MAX(1,0)", "MAX(1;0)");
  const named =
    fill("Dark_20_wall", "#101010").replace(" style:family", ' style:display-name="Dark wall"$&') +
    fill("Sand", "#ffeecc");
  return rawOds(table("Maze", [row(blank(8)), ...rows, isListed ? list : ""]), {
    automatic: style("tile", "", isListed ? "" : maps),
    named,
  });
}
