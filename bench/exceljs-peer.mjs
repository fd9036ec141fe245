// The same jobs done with exceljs. It is handed the maze or the route, so it only loads, paints and saves.
import { readFileSync } from "node:fs";
import ExcelJS from "exceljs";

const [job, input, route, output] = process.argv.slice(2);
const solid = (argb) => ({ fill: { type: "pattern", pattern: "solid", fgColor: { argb } } });
const book = new ExcelJS.Workbook();

if (job === "generate") {
  const sheet = book.addWorksheet("Maze");
  const [wall, floor] = [solid("FF000000"), solid("FFFFFFFF")];
  for (const [row, line] of readFileSync(input, "utf8").trimEnd().split("\n").entries()) {
    for (const [column, character] of [...line].entries()) {
      const cell = sheet.getCell(row + 2, column + 2);
      cell.style = character === "#" ? wall : floor;
      if (/[SE]/.test(character)) cell.value = character;
    }
  }
} else {
  await book.xlsx.readFile(input);
  const trail = solid("FF66C2FF");
  for (const address of JSON.parse(readFileSync(route, "utf8")).path.slice(1, -1))
    book.worksheets[0].getCell(address).style = trail;
}
await book.xlsx.writeFile(output);
