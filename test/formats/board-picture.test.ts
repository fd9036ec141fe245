import { createCanvas, loadImage } from "@napi-rs/canvas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodePicture, loadCanvases } from "../../src/cli/canvas.js";
import { findBoard, generate, generateBoards, openFile, solveBoard } from "../../src/index.js";
import { boardPicture, mazePicture, picturePng } from "../../src/render/pictures.js";
import { sampleOf } from "../support/samples.js";

const read = async (bytes) => findBoard(await openFile(bytes, { decodePicture }));
const boards = fc
  .record({ size: fc.integer({ min: 4, max: 30 }), seed: fc.uuid(), difficulty: fc.constantFrom("classic", "easy") })
  .map((options) => generateBoards(options).boards[0]);

test("our own picture of a board reads back, with or without its Xs", async () => {
  const property = fc.asyncProperty(boards, fc.boolean(), async (drawn, isSolved) => {
    const { board } = await read(
      await picturePng(boardPicture(drawn, isSolved ? solveBoard(drawn) : undefined), await loadCanvases()),
    );
    expect(board.white).toEqual(drawn.board.white);
    expect(board.given).toHaveLength(isSolved ? drawn.size : 0);
  });
  await fc.assert(property, { numRuns: sampleOf(7) });
});

test("so does a scaled JPEG of it under a title", async () => {
  const property = fc.asyncProperty(boards, fc.integer({ min: 17, max: 45 }), async (drawn, pitch) => {
    const side = pitch * (drawn.size + 1);
    const canvas = createCanvas(side + 50, side + 80);
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(await loadImage(await picturePng(boardPicture(drawn), await loadCanvases())), 20, 50, side, side);
    context.fillStyle = "black";
    context.fillText("Puzzle of the day", 20, 20);
    expect((await read(await canvas.encode("jpeg", 80))).board.white).toEqual(drawn.board.white);
  });
  await fc.assert(property, { numRuns: sampleOf(7) });
});

test("a picture of a round maze is no board", async () => {
  const bytes = await picturePng(
    mazePicture(generate({ rows: 9, shape: "circle", seed: "a" }), {}),
    await loadCanvases(),
  );
  await expect(read(bytes)).rejects.toMatchObject({ name: "MazesheetError" });
});
