import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { build } from "esbuild";
import { afterAll, beforeAll, expect } from "vitest";
import { hexOf, PALETTE } from "../../src/basics/colors.js";
import { openWorkbook } from "../../src/index.js";
import { addressOf, parseRange, spotsIn, topLeft } from "../../src/sheet/address.js";
import { useBrowser } from "../support/browser.js";
import { mazesheet, scratchFolder, startServer } from "../support/command.js";
import { edgeKey, SIDES } from "./stand-in/model.js";

const OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js";
const WEIGHTS = { hair: "Hairline", thin: "Thin", medium: "Medium", thick: "Thick" };
export const TRAIL_INDEX = 37;
export const TRAIL = hexOf(PALETTE[TRAIL_INDEX - 1]).toUpperCase();

export function selecting(range) {
  return { selection: parseRange(range), active: topLeft(parseRange(range)) };
}

/** The first sheet of a workbook as Excel would hold it, but for its rules. */
export async function modelOf(bytes) {
  const book = await openWorkbook(bytes);
  const sheet = await book.readSheet(book.sheetNames[0]);
  const [cells, edges] = [{}, {}];
  for (const spot of spotsIn(sheet.extent)) {
    const { fill, borders, hasTrail, isConditional } = sheet.styles[sheet.styleIdAt(spot.row, spot.column)];
    const color = hasTrail ? TRAIL : fill === null || isConditional ? undefined : hexOf(fill).toUpperCase();
    const value = sheet.valueAt(spot.row, spot.column) ?? undefined;
    if (color || value !== undefined) cells[addressOf(spot)] = { value, fill: color && { color } };
    for (const [side, pen] of borders.entries()) {
      if (pen)
        edges[edgeKey(spot, SIDES[side])] = {
          style: "Continuous",
          weight: WEIGHTS[pen.weight],
          color: hexOf(pen.color),
        };
    }
  }
  const rest = { rules: [], names: {}, settings: {}, widths: {}, heights: {}, syncs: 0, syncMilliseconds: 0 };
  return { name: sheet.name, cells, edges, minorVersion: 9, ...rest, ...selecting("A1") };
}

/** Fills, borders and values. */
export function looksOf({ cells, edges }) {
  const taken = Object.entries(cells).filter(([, cell]) => Object.values(cell).some((part) => part !== undefined));
  return JSON.parse(JSON.stringify({ cells: Object.fromEntries(taken), edges }));
}

export function cellsIn(color, { cells }) {
  return Object.keys(cells)
    .filter((address) => cells[address].fill?.color === color)
    .sort();
}

/** The cells where a rule in the trail's colour holds. Its formula is sums and products, which JavaScript shares. */
export function cellsRuledIn({ rules }) {
  const held = rules
    .filter(({ fill }) => fill === TRAIL)
    .flatMap(({ ranges, formula }) => {
      const script = new Script(`(ROW, COLUMN, ISTEXT) => ${formula.slice(1).replaceAll(")=", ")==")}`);
      const holds = script.runInNewContext();
      const spots = ranges.flatMap((range) => [...spotsIn(parseRange(range))]);
      return spots.filter(({ row, column }) =>
        holds(
          () => row + 1,
          () => column + 1,
          (text) => typeof text === "string",
        ),
      );
    });
  return held.map(addressOf).sort();
}

/** Serves the add-in. `openPane` opens it on a workbook, and `byCommand` gives what the command makes of one. */
export function useExcel() {
  const [open, folder] = [useBrowser(), scratchFolder()];
  let [server, script] = [undefined, ""];
  beforeAll(async () => {
    const options = { entryPoints: ["test/addin/stand-in/office.ts"], bundle: true, write: false };
    script = (await build(options)).outputFiles[0].text;
    server = await startServer(["addin", "--folder", folder]);
  }, 60_000);
  afterAll(() => server?.stop());

  async function openPane(bytes, changes = {}, options = {}) {
    let saved = { ...(await modelOf(bytes)), ...changes };
    const serve = (route) =>
      route.fulfill({ contentType: "text/javascript", body: `var model = ${JSON.stringify(saved)};${script}` });
    const page = await open(server.url, {
      ignoreHTTPSErrors: true,
      viewport: { width: 320, height: 640 },
      prepare: (fresh) => fresh.route(OFFICE_JS, serve),
      ...options,
    });
    const pane = {
      page,
      before: saved,
      notice: page.locator(".notice"),
      model: async () => JSON.parse(await page.evaluate(() => JSON.stringify(globalThis.model))),
      looks: async () => looksOf(await pane.model()),
      change: (more) => page.evaluate((given) => void Object.assign(globalThis.model, given), more),
      tab: (name) => page.getByRole("radio", { name, exact: true }).check(),
      press: (name) => page.getByRole("button", { name, exact: true }).click(),
      speed: (key) => page.getByRole("slider").press(key),
      /** Presses a button, and gives what the pane says when the work is over. */
      async run(name) {
        await pane.press(name);
        return pane.outcome();
      },
      async outcome() {
        await page.locator("main[data-busy=false]").waitFor();
        return pane.notice.innerText();
      },
      async reload() {
        saved = await pane.model();
        await page.reload();
      },
    };
    if (saved.minorVersion >= 9) await pane.speed("End");
    return pane;
  }

  async function byCommand(line, bytes = undefined) {
    if (bytes) writeFileSync(join(folder, "in.xlsx"), bytes);
    const { exit, stderr } = await mazesheet(`${line} -o out.xlsx`, { cwd: folder });
    expect(exit, stderr).toBeLessThan(2);
    return looksOf(await modelOf(readFileSync(join(folder, "out.xlsx"))));
  }

  return { openPane, byCommand };
}
