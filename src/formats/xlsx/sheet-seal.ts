// The seal of a whole sheet that we added. It takes in what a user can put on a sheet, and leaves out what Excel and
// LibreOffice rewrite whenever they save: the numbering of styles, exact sizes, the selection and the page set-up.
import { BLACK } from "../../basics/colors.js";
import { type Spot, spotsIn, topLeft } from "../../sheet/address.js";
import { STEP_NAME } from "../../sheet/edits.js";
import { Checksum, hashOf, paintHash, valueHash } from "../../sheet/seal.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { Element } from "../zipped/xml.js";
import type { Layout, SheetPart } from "./layout.js";
import type { StyleReader } from "./read-styles.js";

/** Elements of a sheet that only exist when somebody adds them. */
const ADDITIONS = [
  "mergeCell",
  "cfRule",
  "dataValidation",
  "hyperlink",
  "autoFilter",
  "sheetProtection",
  "sparkline",
  "tabColor",
  "pane",
  "brk",
];
/** Parts that a spreadsheet program makes by itself, for a form control or a printer. */
const INCIDENTAL_PARTS = ["drawing", "vmlDrawing", "ctrlProp", "printerSettings"];
const FONT_SWITCHES = ["b", "i", "u", "strike"];

/** `root` is the sheet's part without its rows. */
export async function sealOfSheet(
  layout: Layout,
  part: SheetPart,
  { sheet, root }: { sheet: Sheet; root: Element },
  styles: StyleReader,
): Promise<string> {
  const checksum = new Checksum();
  const facts = await objectsOn(layout, part);
  facts.push(`name ${part.name}`, `hidden ${part.isHidden}`);
  facts.push(...ADDITIONS.map((name) => `${name} ${root.descendants(name).length}`));
  facts.push(...headerTextsIn(root));
  for (const fact of facts) checksum.addFact(fact);
  const step = layout.namesOn(part).find(({ name }) => name.split("_")[0] === STEP_NAME);
  addCells(checksum, sheet, letteringsOf(styles), step && topLeft(step.area));
  return checksum.toString();
}

/** What a user wrote in the page's header and footer. LibreOffice adds the sheet's name and "Page 1" by itself. */
function headerTextsIn(root: Element): string[] {
  const sections =
    root
      .child("headerFooter")
      ?.children()
      .flatMap(({ text }) => text.split(/&[LCR]/)) ?? [];
  const texts = sections.map((section) => section.replace(/&("[^"]*"|\d+|K[\da-f]{6})/gi, "").trim());
  return texts.filter((text) => !/^(&A|\S* ?&P|)$/.test(text));
}

function addCells(checksum: Checksum, sheet: Sheet, letterings: readonly number[], driven: Spot | undefined): void {
  const paints = sheet.styles.map(paintHash);
  const values = sheet.values.map(valueHash);
  for (const area of sheet.usedAreas()) {
    for (const { row, column } of spotsIn(area)) {
      const styleId = sheet.styleIdAt(row, column);
      const valueId = sheet.valueIdAt(row, column);
      // Moving a replay's scroll bar is no change to the sheet.
      const isDriven = row === driven?.row && column === driven.column && typeof sheet.values[valueId] === "number";
      const content = valueId === 0 || isDriven ? 0 : values[valueId] ^ letterings[styleId];
      if (content !== 0 || paints[styleId] !== paints[0]) checksum.addCell(row, column, content ^ paints[styleId]);
      if (valueId !== 0 && sheet.hasFormula(row, column)) checksum.addFact("formula");
    }
  }
  for (const [row, styleId] of sheet.rowStyles) if (paints[styleId] !== paints[0]) checksum.addFact(`row ${row}`);
  for (const [row, height] of sheet.sizes?.heights ?? []) if (height === 0) checksum.addFact(`hidden row ${row}`);
  for (const [column, styleId] of sheet.columnStyles.entries())
    if (paints[styleId] !== paints[0] || sheet.sizes?.widthOf(column) === 0) checksum.addFact(`column ${column}`);
}

/** For each cell format, a hash of how it shows a value. */
function letteringsOf(styles: StyleReader): number[] {
  const fonts = styles.list("fonts").map((font) => {
    const isOn = (name: string): boolean => {
      const element = font.child(name);
      return element !== undefined && !["0", "false", "none"].includes(element.get("val") ?? "");
    };
    const color = styles.color(font.child("color")) ?? BLACK;
    return [font.child("name")?.get("val"), font.child("sz")?.number("val"), color, FONT_SWITCHES.filter(isOn)];
  });
  const codes = new Map(styles.list("numFmts").map((format) => [format.number("numFmtId"), format.get("formatCode")]));
  return styles.list("cellXfs").map((xf) => {
    const isGeneral = xf.number("numFmtId") === 0 || codes.get(xf.number("numFmtId"))?.toLowerCase() === "general";
    const alignment = xf.child("alignment")?.get("horizontal") ?? "general";
    return hashOf(`${fonts[xf.number("fontId")]} ${isGeneral} ${alignment}`);
  });
}

/** What there is of charts, shapes, notes and controls. */
async function objectsOn({ parts }: Layout, part: SheetPart): Promise<string[]> {
  const links = await parts.relationships(part.path);
  const pathsOf = (wanted: string): string[] =>
    links.flatMap(({ kind, path }) => (kind === wanted && parts.has(path) ? path : []));
  // Excel's VML is not always well-formed XML.
  const vml = (await Promise.all(pathsOf("vmlDrawing").map((path) => parts.text(path)))).join("");
  const drawings = await Promise.all(pathsOf("drawing").map((path) => parts.xml(path)));
  const objects = drawings.flatMap((drawing) => drawing.children());
  // We write a control as VML. Excel adds a wrapped stand-in among the drawings, and LibreOffice may keep that alone.
  const wrapped = objects.filter(({ name }) => name === "AlternateContent").length;
  const controls = Math.max(wrapped, vml.match(/<\w+:ClientData\b/g)?.length ?? 0);
  const otherParts = links.map(({ kind }) => kind).filter((kind) => !INCIDENTAL_PARTS.includes(kind));
  return [`drawings ${objects.length - wrapped}`, `controls ${controls}`, ...otherParts];
}
