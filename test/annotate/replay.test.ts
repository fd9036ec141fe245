import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { findMazes, openWorkbook } from "../../src/index.js";
import { mazesheet } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { expectValid, partsOf, textOf } from "../support/validate.js";
import { MAZE, useReplays } from "./replays.js";

const { cwd, bytesOf, made, replayOf } = useReplays();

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
    const own = { op: "name", sheet: "Sheet1", name: "step", area: { top: 0, left: 0, bottom: 0, right: 0 } };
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
