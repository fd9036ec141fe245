import { execFileSync } from "node:child_process";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { beforeAll, describe, expect, test } from "vitest";
import { findBoard, findMaze, openWorkbook, solveBoard } from "../../src/index.js";
import { generate } from "../../src/jobs/generate/generate.js";
import { Run } from "../../src/jobs/routes/run.js";
import { solve } from "../../src/jobs/routes/solve.js";
import { walk } from "../../src/jobs/routes/walk.js";
import { BLOCK } from "../../src/maze/maze.js";
import { EAST, hasSide, SOUTH } from "../../src/maze/sides.js";
import { TURN } from "../../src/maze/trace.js";
import { convert, soffice } from "../support/libreoffice.js";
import { findProgram } from "../support/programs.js";
import { zipOf } from "../support/raw-workbook.js";
import { textOf } from "../support/validate.js";
import { CARVINGS, useReplays } from "./replays.js";

const [HEAD, START, END, WHITE, BLACK, UNCARVED] = ["6A1B9A", "188038", "D93025", "FFFFFF", "000000", "C9CED6"];
const TONES = [WHITE, "66C2FF", "CEEBFF", "FFD966"];

const pdftoppm = findProgram("pdftoppm");
const { bytesOf, made } = useReplays();

/** The workbook as it is once someone has typed a step. */
function atStep({ parts }, step) {
  const typed = (text) => (text.includes("<legacyDrawing") ? text.replace(/(<c r="A3"[^>]*><v>)0/, `$1${step}`) : text);
  return zipOf(Object.fromEntries([...parts].map(([name, part]) => [name, typed(textOf(part))])));
}

/** The picture's cells, from B6 on, in LibreOffice's HTML. */
function pictureIn(html, rows, columns) {
  const [table] = String(html).split("<em>Replay</em>")[1].split("</table>");
  return table
    .split("<tr>")
    .slice(6, 6 + rows)
    .flatMap((row) => row.split("<td").slice(2, 2 + columns))
    .map((cell) => ({
      fill: /bgcolor="#(\w+)"/.exec(cell)?.[1] ?? WHITE,
      ink: /<font[^>]* color="#(\w+)"/.exec(cell)?.[1] ?? BLACK,
      hasX: cell.includes(">X<"),
    }));
}

/** LibreOffice leaves conditional borders out of its HTML, so walls are read from a picture of the page. */
async function wallsIn(pdf, rows, columns) {
  const image = await loadImage(execFileSync(pdftoppm, ["-png", "-singlefile", "-r", "96", "-"], { input: pdf }));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data, width } = context.getImageData(0, 0, image.width, image.height);
  const isDark = (x, y) => Math.max(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)) < 120;
  // The last dark pixel on the page is the frame's bottom right corner.
  let last = data.length / 4 - 1;
  while (!isDark(last, 0)) last--;
  const [right, bottom] = [(last % width) - 1, Math.floor(last / width) - 1];
  let [left, top] = [right, bottom];
  while (isDark(left - 1, bottom) || isDark(left - 1, bottom + 1)) left--;
  while (isDark(right, top - 1) || isDark(right + 1, top - 1)) top--;
  return (cell, side) => {
    const [across, down] = side === EAST ? [1, 0.5] : [0.5, 1];
    const x = Math.round(left + (((cell % columns) + across) * (right - left)) / columns);
    const y = Math.round(top + ((Math.floor(cell / columns) + down) * (bottom - top)) / rows);
    return [-2, -1, 0, 1, 2].some((shift) => (side === EAST ? isDark(x + shift, y) : isDark(x, y + shift)));
  };
}

describe.skipIf(!soffice || !pdftoppm)("a replay, as LibreOffice shows it", () => {
  const stepsOf = (name) => [0, name === "walk" ? 3 : made[name].lastStep >> 1, made[name].lastStep];
  let [pages, pictures] = [];
  beforeAll(async () => {
    const files = {};
    for (const name of Object.keys(made))
      for (const step of stepsOf(name)) files[`${name} ${step}`] = await atStep(made[name], step);
    files["walk 999"] = await atStep(made.walk, 999);
    const walled = Object.fromEntries(Object.entries(files).filter(([name]) => /^(borders|division)/.test(name)));
    [pages, pictures] = await Promise.all([convert(files, "html"), convert(walled, "pdf")]);
  }, 120_000);

  async function expectFrames(name, drawn, recording) {
    const [run, { trace }] = [new Run(recording), recording];
    const { maze, start, goals } = drawn.placed;
    const { rows, columns } = maze.grid;
    const timed = [...Array(trace.length).keys()].filter((event) => !trace.isInstant(event));
    const moves = [...timed.keys()].filter((move) => trace.action(timed[move]) !== TURN);
    if (name === "walk") moves.shift();
    expect(made[name].lastStep).toBe(moves.length);
    for (const step of stepsOf(name)) {
      const isLast = step === moves.length;
      const frame = run.frameAt(isLast ? run.length : step && moves[step - 1] + 1);
      const shown = pictureIn(pages[`${name} ${step}`], rows, columns);
      const fillAt = (cell) => {
        if (cell === frame.head && !isLast) return HEAD;
        if (cell === start || goals.includes(cell)) return cell === start ? START : END;
        if (frame.kindAt(cell) === BLOCK) return drawn.walls === "blocks" ? BLACK : UNCARVED;
        return TONES[frame.toneAt(cell)];
      };
      const cells = [...Array(rows * columns).keys()];
      expect(shown.map(({ fill }) => fill)).toEqual(cells.map(fillAt));
      if (drawn.walls === "blocks") continue;
      const hasWall = await wallsIn(pictures[`${name} ${step}`], rows, columns);
      for (const side of [EAST, SOUTH])
        expect(cells.map((cell) => hasWall(cell, side))).toEqual(
          cells.map((cell) => !hasSide(frame.openAt(cell), side)),
        );
    }
  }

  test("a walker stands out from its trail, also on the way back", async () => {
    const drawn = await findMaze(await openWorkbook(bytesOf("maze.xlsx")));
    await expectFrames("walk", drawn, walk(drawn, { record: true }).course.recording);
    const deadEnd = pictureIn(pages["walk 3"], 5, 7).slice(7, 12);
    expect(deadEnd.map(({ fill }) => fill)).toEqual([BLACK, START, HEAD, TONES[1], BLACK]);
    expect(pictureIn(pages["walk 999"], 5, 7)).toEqual(pictureIn(pages[`walk ${made.walk.lastStep}`], 5, 7));
  });

  test("a search spreads, and ends on the route", async () => {
    const drawn = await findMaze(await openWorkbook(bytesOf("maze.xlsx")));
    await expectFrames("solve", drawn, solve(drawn, { algorithm: "bfs", record: true }).course.recording);
  });

  test.each(Object.keys(CARVINGS))("a carving with %s has each step's cells and walls", async (name) => {
    const drawn = generate({ rows: 4, columns: 5, seed: "film", record: true, ...CARVINGS[name] });
    await expectFrames(name, drawn, drawn.recording);
  });

  test("Puzzle X shows one more X at each step", async () => {
    const moves = solveBoard(await findBoard(await openWorkbook(made.x.bytes))).steps.flatMap(({ marks }) => marks);
    for (const step of stepsOf("x")) {
      const shown = pictureIn(pages[`x ${step}`], 4, 4);
      const seen = [...shown.keys()].filter((cell) => shown[cell].hasX && shown[cell].ink !== shown[cell].fill);
      expect(new Set(seen)).toEqual(new Set(moves.slice(0, step).map(({ row, column }) => row * 4 + column)));
    }
  });

  test("the scroll bar drives the replay's own cell, though that sheet is not the first", async () => {
    const { flat } = await convert({ flat: made.walk.bytes }, "fods");
    const [control] = /<form:value-range[^>]*>/.exec(String(flat));
    expect(control).toMatch(/form:linked-cell="\$?Replay\.\$?A\$?3"/);
    expect(control).toContain(`form:max-value="${made.walk.lastStep}"`);
  }, 60_000);
});
