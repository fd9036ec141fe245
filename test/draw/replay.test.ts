import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { beforeAll, describe, expect, test } from "vitest";
import { findBoard, findMaze, findMazes, openWorkbook, solveBoard } from "../../src/index.js";
import { generate } from "../../src/jobs/generate.js";
import { Run } from "../../src/jobs/run.js";
import { solve } from "../../src/jobs/solve.js";
import { walk } from "../../src/jobs/walk.js";
import { BLOCK } from "../../src/maze/maze.js";
import { EAST, hasSide, SOUTH } from "../../src/maze/sides.js";
import { TURN } from "../../src/maze/trace.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { convert, soffice } from "../support/libreoffice.js";
import { findProgram } from "../support/programs.js";
import { zipOf } from "../support/raw-workbook.js";
import { expectValid, partsOf, textOf } from "../support/validate.js";

/** The right hand leads into the dead end at the top, and back. */
const MAZE = ["#######", "#S  #E#", "## ## #", "##    #", "#######"];
const BOARD = "..##\n#.##\n....\n#..#\n";
const [HEAD, START, END, WHITE, BLACK, UNCARVED] = ["6A1B9A", "188038", "D93025", "FFFFFF", "000000", "C9CED6"];
const TONES = [WHITE, "66C2FF", "CEEBFF", "FFD966"];
const CARVINGS = {
  borders: { style: "borders", algorithm: "backtracker" },
  blocks: { style: "blocks", algorithm: "prim" },
  division: { style: "borders", algorithm: "division" },
};

const pdftoppm = findProgram("pdftoppm");
const cwd = scratchFolder();
const bytesOf = (name) => readFileSync(join(cwd, name));
const made = {};

async function replayOf(command, name) {
  const { json } = await mazesheet(`${command} --animate -o ${name} --json`, { cwd });
  expect(json.replay).toBeDefined();
  const bytes = bytesOf(name);
  return { ...json.replay, warnings: json.warnings, bytes, parts: await partsOf(bytes) };
}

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

beforeAll(async () => {
  writeFileSync(join(cwd, "maze.xlsx"), await workbookBytes(drawingEdit(MAZE), drawingEdit(["S"], { sheet: "Notes" })));
  writeFileSync(join(cwd, "board.txt"), BOARD);
  const commands = { walk: "walk maze.xlsx", solve: "solve maze.xlsx --algorithm bfs", x: "x solve board.txt" };
  for (const [name, { style, algorithm }] of Object.entries(CARVINGS))
    commands[name] = `generate --size 4x5 --seed film --style ${style} --algorithm ${algorithm}`;
  for (const [name, command] of Object.entries(commands)) made[name] = await replayOf(command, `${name}.xlsx`);
}, 60_000);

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

describe("a replay workbook", () => {
  test("is valid, whatever it replays", async () => {
    for (const name of ["walk", "borders", "x"]) await expectValid(made[name].bytes);
  }, 60_000);

  test("leaves the user's sheets as they were, and is never read as a maze", async () => {
    const own = [...(await partsOf(bytesOf("maze.xlsx")))].filter(([name]) => name.includes("worksheets/"));
    expect(own).toHaveLength(2);
    for (const [name, part] of own) expect(made.walk.parts.get(name)).toEqual(part);
    const sheetsOf = async ({ bytes }) => (await findMazes(await openWorkbook(bytes))).map(({ sheet }) => sheet);
    expect([await sheetsOf(made.walk), await sheetsOf(made.blocks)]).toEqual([["Sheet1"], ["Maze"]]);
  });

  test("replaces an earlier replay, and leaves none of its parts behind", async () => {
    const again = await replayOf("solve walk.xlsx --algorithm bfs", "again.xlsx");
    expect(again).toMatchObject({ sheet: "Replay", name: "Step", lastStep: made.solve.lastStep, warnings: [] });
    const kinds = ({ parts }) => [...parts.keys()].map((name) => name.replace(/\d+/, "")).sort();
    expect(kinds(again)).toEqual(kinds(made.walk));
    expect(textOf(again.parts.get("xl/workbook.xml")).match(/<definedName /g)).toHaveLength(2);
    await expectValid(again.bytes);
  });

  test("takes another name when the user has a Step, and says so", async () => {
    const own = { op: "name", sheet: "Sheet1", name: "step", spot: { row: 0, column: 0 } };
    writeFileSync(join(cwd, "named.xlsx"), await workbookBytes(drawingEdit(MAZE), own));
    const { name, warnings, parts } = await replayOf("walk named.xlsx", "named-out.xlsx");
    expect([name, ...warnings]).toEqual(["Step_2", expect.stringContaining("is named Step_2")]);
    expect(textOf(parts.get("xl/workbook.xml"))).toMatch(/name="step">'Sheet1'!\$A\$1.*name="Step_2">'Replay'!\$A\$3/);
  });

  test("folds a long run, and refuses a huge maze", async () => {
    const { lastStep, parts } = await replayOf("generate --size 40x50 --seed long", "long.xlsx");
    expect(lastStep).toBe(2000);
    expect([...parts.values()].map(textOf).join()).toContain("Each stands for 2 moves.");
    const { exit, stderr } = await mazesheet("generate --size 150x150 --animate -o huge.xlsx", { cwd });
    expect(exit).not.toBe(0);
    expect(stderr).toMatch(/at most 20,000 cells.*Leave out --animate/s);
  });
});

/** A GIF's header, and its frames, each with the control block before it. */
function framesOf(gif) {
  const afterBlocks = (at) => (gif[at] === 0 ? at + 1 : afterBlocks(at + gif[at] + 1));
  const header = gif.subarray(0, 13 + 3 * 2 ** ((gif[10] & 7) + 1));
  const frames = [];
  for (let [from, at] = [header.length, header.length]; gif[at] !== 0x3b; ) {
    const isImage = gif[at] === 0x2c;
    at = afterBlocks(at + (isImage ? 11 : 2));
    if (isImage) frames.push(gif.subarray(from, at));
    if (isImage) from = at;
  }
  return { header, frames };
}

test("a GIF has a frame for each step, loops, and ends on the finished picture", async () => {
  await mazesheet("walk maze.xlsx --animate -o walk.gif", { cwd });
  const gif = bytesOf("walk.gif");
  const { header, frames } = framesOf(gif);
  expect(frames).toHaveLength(made.walk.lastStep + 1);
  expect(gif.includes("NETSCAPE2.0\x03\x01\x00\x00")).toBe(true);
  const width = gif.readUInt16LE(6);
  const context = createCanvas(width, gif.readUInt16LE(8)).getContext("2d");
  for (const frame of frames) context.drawImage(await loadImage(Buffer.concat([header, frame, Buffer.of(0x3b)])), 0, 0);
  const signAt = (row, column) => {
    const [red, , blue] = context.getImageData((column + 1) * (width / 8), (row + 1) * (width / 8), 1, 1).data;
    return blue > 200 ? (red > 200 ? " " : "*") : blue > 100 ? "@" : red > 200 ? "E" : red < 32 ? "S" : "#";
  };
  const shown = MAZE.map((line, row) => [...line].map((_, column) => signAt(row, column)).join(""));
  expect(shown).toEqual(["#######", "#S**#E#", "##*##*#", "##****#", "#######"]);
});
