// The example floor plan: thick walls, labelled racks, one-way aisles and a key. Its lists are a day's orders in a Table,
// some trips and a pick list.
import { Random } from "../dist/lib/basics/random.js";
import { Layout } from "../dist/lib/formats/xlsx/layout.js";
import { Package } from "../dist/lib/formats/zipped/package.js";
import { Element } from "../dist/lib/formats/zipped/xml.js";
import { readZip } from "../dist/lib/formats/zipped/zip.js";
import { createWorkbook } from "../dist/lib/index.js";

const AISLES = "ABCDEF";
const DEPTH = 10;
const ROWS = DEPTH + 4;
const COLUMNS = 3 * AISLES.length;
const WALL = { weight: "thick", color: 0 };
const ZONES = { "Fast movers": 0xf8cbad, "Slow movers": 0xbdd7ee };
const SIGN = { font: { color: 0x595959 }, align: "center" };
const PLACE = { font: { size: 8, bold: true }, align: "center" };
const HEADING = { font: { bold: true } };
const PLACES = { [`${ROWS - 1} 0`]: "Dock", [`${ROWS - 1} ${COLUMNS - 1}`]: "Pack" };
const ORDERS = 12;

function contentAt(row, column) {
  const place = PLACES[`${row} ${column}`];
  if (place) return { value: place, format: PLACE };
  const aisle = Math.floor(column / 3);
  const bay = row - 2;
  if (bay < 0 || bay >= DEPTH) return {};
  if (column % 3 === 1) return { value: aisle % 2 ? "↓" : "↑", format: SIGN };
  const fill = Object.values(ZONES)[aisle < 2 ? 0 : 1];
  const number = 2 * (DEPTH - bay) - (column % 3 === 0 ? 1 : 0);
  return { value: `${AISLES[aisle]}-${number}`, format: { fill, font: { size: 8 }, align: "center" } };
}

function planAt(row, column) {
  const { value, format } = contentAt(row, column);
  const borders = [row === 0, column === COLUMNS - 1, row === ROWS - 1, column === 0].map((isWall) =>
    isWall ? WALL : undefined,
  );
  return { value, format: { ...format, borders } };
}

function cellsOf(sheet, [top, left], rows) {
  const area = { top, left, bottom: top + rows.length - 1, right: left + rows[0].length - 1 };
  return { op: "cells", sheet, area, changeAt: (row, column) => rows[row - top][column - left] };
}

function planSheet(sheet) {
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => planAt(row, column)),
  );
  const key = Object.entries(ZONES).map(([value, fill]) => [{ format: { fill } }, { value }]);
  return [
    { op: "add-sheet", sheet },
    cellsOf(sheet, [0, 2], [[{ value: "Warehouse, ground floor", format: { font: { bold: true, size: 14 } } }]]),
    cellsOf(sheet, [2, 2], rows),
    cellsOf(sheet, [3, COLUMNS + 3], key),
    { op: "size", sheet, area: { top: 0, left: 0, bottom: ROWS + 2, right: COLUMNS + 3 }, width: 36, height: 36 },
    { op: "size", sheet, area: { top: 0, left: COLUMNS + 4, bottom: 0, right: COLUMNS + 4 }, width: 100 },
    { op: "present", sheet, landscape: true },
  ];
}

function listSheet(sheet, lines) {
  const edit = cellsOf(
    sheet,
    [0, 0],
    lines.map((line, row) => line.map((value) => ({ value, format: row === 0 ? HEADING : undefined }))),
  );
  return [{ op: "add-sheet", sheet }, edit, { op: "size", sheet, area: edit.area, width: 90 }];
}

function orderLines() {
  const random = new Random("orders");
  return Array.from({ length: ORDERS }, (_, order) =>
    Array.from({ length: 3 + random.below(8) }, () => {
      // The first two aisles are picked from most.
      const bay = `${AISLES[random.below(random.below(2) ? 2 : AISLES.length)]}-${1 + random.below(2 * DEPTH)}`;
      return [`SO-${1001 + order}`, bay, `${bay}-${1 + random.below(4)}`, 1 + random.below(9)];
    }),
  ).flat();
}

/** Mazesheet widens Tables but makes none, so this writes the part itself. */
async function withTable(bytes, name, lines) {
  const layout = await Layout.of(new Package(readZip(bytes)));
  const { parts, namespace, relationshipsNamespace } = layout;
  const ref = `A1:${"ABCDEFGH"[lines[0].length - 1]}${lines.length}`;
  const columns = lines[0].map((heading, at) => new Element("tableColumn", { id: at + 1, name: heading }));
  const path = "xl/tables/table1.xml";
  parts.putXml(
    path,
    new Element("table", { xmlns: namespace, id: 1, name, displayName: name, ref }, [
      new Element("autoFilter", { ref }),
      new Element("tableColumns", { count: columns.length }, columns),
      new Element("tableStyleInfo", { name: "TableStyleLight1", showRowStripes: 1 }),
    ]),
  );
  const sheet = layout.sheetNamed(name).path;
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.table+xml";
  const id = await parts.link(sheet, path, `${relationshipsNamespace}/table`, type);
  const link = new Element("tablePart", { "xmlns:r": relationshipsNamespace, "r:id": id });
  (await parts.edit(sheet)).nodes.push(new Element("tableParts", { count: 1 }, [link]));
  return parts.toBytes();
}

export async function warehouse() {
  const orders = [["Order", "Bay", "Location", "Quantity"], ...orderLines()];
  const trips = [
    "From To",
    "Dock A-7",
    "A-7 A-15",
    "A-15 A-7",
    "B-4 E-18",
    "C-11 Pack",
    "Pack F-2",
    "D-20 Dock",
    "F-9 B-13",
  ];
  const picks = "Location E-6 A-13 D-3 B-18 F-15 A-4 E-19 B-7 D-16 F-2".split(" ");
  const bytes = await createWorkbook([
    ...planSheet("Plan"),
    ...listSheet("Orders", orders),
    ...listSheet(
      "Trips",
      trips.map((trip) => trip.split(" ")),
    ),
    ...listSheet(
      "Picks",
      picks.map((pick) => [pick]),
    ),
  ]);
  return withTable(bytes, "Orders", orders);
}
