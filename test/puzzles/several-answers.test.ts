import { expect, test } from "vitest";
import { checkBoard, findBoard, hintFor, openFile } from "../../src/index.js";

// Each row is a region, which leaves two answers: B1 D2 A3 C4, and C1 A2 D3 B4.
async function boardWith(...starred) {
  const rows = [1, 2, 3, 4].map((row) =>
    [..."ABCD"].map((column) => "PQRS"[row - 1] + (starred.includes(column + row) ? "*" : "")).join(" "),
  );
  return findBoard(await openFile(Buffer.from(rows.join("\n"))), { kind: "stars" });
}

test.each([
  [[], 0],
  [["B1"], 0],
  [["C1", "A2"], 0],
  [["A1"], 1],
  [["B1", "B4"], 1],
])("on a board with two answers, stars at %j have %i wrong", async (starred, mistakes) => {
  expect(checkBoard(await boardWith(...starred)).mistakes).toBe(mistakes);
});

test("a hint takes off a star that is in neither, and rules out nothing that either has", async () => {
  expect(hintFor(await boardWith("A1")).clear).toEqual(["A1"]);
  const { cross, place, text } = hintFor(await boardWith());
  expect(cross.filter((cell) => "B1 D2 A3 C4 C1 A2 D3 B4".includes(cell))).toEqual([]);
  expect(place.length === 0 || text.includes("a choice")).toBe(true);
});
