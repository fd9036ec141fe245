import { describe, expect, test } from "vitest";
import { findMaze, solve } from "../../src/index.js";
import { drawnBook } from "../support/drawing.js";

const text = (value, fill = undefined) => ({ value, ...(fill === undefined ? {} : { format: { fill } }) });
const read = async (drawing, key = {}, options = {}) => findMaze(await drawnBook(drawing, { key }), options);
const HALL = ["#########", "#S  #   #", "# # # # #", "# #   #E#", "#########"];

test("a green exit is not the start as well", async () => {
  const exit = text("EXIT", 0x00b050);
  expect(await read(HALL, { S: text("You are here"), E: exit })).toMatchObject({ start: "C3", ends: ["I5"] });
  expect(await read(HALL, { S: text("P"), E: exit })).toMatchObject({
    start: "C3",
    warnings: [expect.stringContaining("we took C3")],
  });
  expect((await read(HALL, { S: undefined, E: exit })).start).toBeNull();
});

test("letters other than S with E or G are taken with a warning when there are more of them", async () => {
  const drawing = HALL.with(3, "#D#   #E#");
  const warningsWith = async (end) => (await read(drawing, { S: text("S"), D: text("D"), E: text(end) })).warnings;
  expect(await warningsWith("F")).toEqual([expect.stringContaining("we took C3 and I5")]);
  expect(await warningsWith("E")).toEqual([]);
});

test("the words of a legend are not the ends of an open field", async () => {
  const drawing = [
    "S           ",
    "   ####       #w",
    "      #       gS",
    "  #   #  ##   rE",
    "  #      #  ",
    "  ####   #  ",
    "           E",
  ];
  const drawn = await read(drawing, { w: text("Wall"), g: text(null, 0x00ff00), r: text(null, 0xff0000) });
  expect([drawn.start, drawn.ends, solve(drawn).steps]).toEqual(["B2", ["M8"], 17]);
});

test("a few red obstacles are walls, and no ends, where the ends are labelled", async () => {
  const drawing = [
    "S...r.....",
    "....r.....",
    "....r..r..",
    ".......r..",
    "..r....r..",
    "..r....r.E",
    "..........",
    "..........",
  ];
  const key = { r: text(1, 0xff0000), ".": text(0) };
  const drawn = await read(
    drawing.map((row) => `${row}....`),
    key,
  );
  expect(solve(drawn).steps).toBe(16);
});

describe("an E in the outer wall", () => {
  const GAPS = ["#E#######", "# #     #", "# # ### #", "#   #   #", "#######S#"];
  const letters = (other) => ({ E: text("E"), S: other && text(other) });

  test.each(["X", "Exit", "G"])("is the entrance beside %s", async (other) => {
    expect(await read(GAPS, letters(other))).toMatchObject({ start: "C2", ends: ["I6"] });
  });

  test.each([["S"], [undefined]])(
    "may be the entrance when it comes before %s, and a remedy says so",
    async (other) => {
      const { start, notes } = await read(GAPS, letters(other));
      expect([start, notes.map(({ text }) => text)]).toEqual([
        "I6",
        [expect.stringContaining("may stand for the entrance")],
      ]);
      expect(await read(GAPS, letters(other), notes[0].remedies[0].options)).toMatchObject({
        start: "C2",
        ends: ["I6"],
        warnings: [],
      });
    },
  );

  test("is plainly the end after an S", async () => {
    expect(await read(GAPS, { E: text("S"), S: text("E") })).toMatchObject({ start: "C2", warnings: [] });
  });
});
