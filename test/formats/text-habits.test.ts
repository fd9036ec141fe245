import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findMaze, generate, openFile, solve } from "../../src/index.js";

const read = async (lines, options = {}) => findMaze(await openFile(Buffer.from(lines.join("\n"))), options);

describe("a table with a bit for each side of a room", () => {
  test("is read whatever the order of its bits, and whether they are walls or ways", () =>
    fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray([1, 2, 4, 8], { minLength: 4 }),
        fc.record({ rows: fc.integer({ min: 4, max: 9 }), columns: fc.integer({ min: 4, max: 9 }), seed: fc.nat() }),
        fc.boolean(),
        fc.constantFrom([10, ","], [10, " "], [16, ""]),
        async (bits, size, isBitWall, [base, separator]) => {
          const { open } = generate({ ...size, style: "borders" }).placed.maze;
          const codes = Array.from(open, (sides) =>
            bits.reduce((sum, bit, side) => sum + (((sides >> side) & 1) === Number(isBitWall) ? 0 : bit), 0),
          );
          const lines = Array.from({ length: size.rows }, (_, row) =>
            codes
              .slice(row * size.columns, (row + 1) * size.columns)
              .map((code) => code.toString(base))
              .join(separator),
          );
          const drawn = await read(lines);
          expect(drawn.placed.maze.open).toEqual(open);
          expect(drawn.reading).toContain(`${bits[0]} north`);
        },
      ),
      { numRuns: 60 },
    ));

  test("is not seen in a table of prices", async () => {
    const options = { cost: "value", start: "A1", end: "D3" };
    expect(solve(await read(["9,1,5,3", "12,2,7,10", "8,4,1,6"], options), options).cost).toBe(1 + 2 + 4 + 1 + 6);
  });
});

test.each([
  ["its number and size above", ["1", "7,4"], []],
  ["its size above and its ends below, as Excel saves them", ["4,,,,,,", "7,,,,,,"], ["0,2,,,,,", "6,3,,,,,"]],
])("a table is read without %s", async (_, above, below) => {
  const rows = ["0,0,0,1,0,0,0", "0,1,0,1,0,1,0", "0,1,0,1,0,1,0", "0,1,0,0,0,1,0"];
  const drawn = await read([...above, ...rows, ...below], { start: "A4", end: "G4" });
  expect([drawn.range, solve(drawn).steps]).toEqual(["A1:G4", 18]);
});

test("a Moving AI map need not say its type", async () => {
  const drawn = await read(["height 3", "width 4", "map", ".T..", ".@@.", "...."], { start: "A1", end: "C1" });
  expect(solve(drawn).steps).toBe(8);
});

test("bars and dashes with no posts, on no lattice, are a cell each", async () => {
  const lines = ["|--------|", "|S       |", "|  |--|  |", "|  |E |  |", "|        |", "|--------|"];
  const { start, end, steps } = solve(await read(lines));
  expect([start, end, steps]).toEqual(["B2", "E4", 7]);
});

test("a letter that is taken for an end beside another lone letter gets a warning", async () => {
  const drawn = await read(["#######", "#K  # #", "### # #", "#F   S#", "# ### #", "#F    #", "#######"]);
  expect(drawn.notes.map(({ code }) => code)).toContain("ends-guessed");
});

test("so does an F that is taken in place of a lone G", async () => {
  const drawn = await read(["#######", "#G  # #", "### # #", "#F   S#", "# ### #", "#F    #", "#######"]);
  expect(drawn.notes.map(({ code }) => code)).toContain("ends-guessed");
});

test("the S and E of a compass are no ends", async () => {
  const rows = [". #######", "# #     #", "# # ### #   N", "#   #   #  W E", "### # ###   S", "#   #    ", "#########"];
  const drawn = await read(rows, { range: "A1:N7", wall: ["#"], boundary: "area" });
  expect(drawn.reading).not.toContain("labelled");
});

test.each([
  ["🐭", "🧀"],
  ["Player", "Goal"],
  ["robot", "🏁"],
])("%s is the start, and %s the end", async (walker, prize) => {
  const drawn = await read(["#,#,#,#,#", `#,${prize},#,${walker},#`, "#,,#,,#", "#,,,,#", "#,#,#,#,#"]);
  expect([drawn.start, drawn.ends, drawn.warnings]).toEqual(["D2", ["B2"], []]);
});

test("no route across a bare floor with no frame comes with the way round", async () => {
  const lines = ["      #", "S ##  #  ###", "  ##  #  #", "      #  # E", "  #   #  #", "  #   #"];
  const drawn = await read(lines);
  const [{ options }] = drawn.notes.find(({ text }) => text.includes("way round")).remedies;
  expect([solve(drawn).status, solve(await read(lines, options)).status]).toEqual(["no-route", "solved"]);
});

test("a line drawing may have a dot in each room", async () => {
  const drawn = await read([" - - - ", "|S .|F|", " -     ", "|. . .|", " - - - "]);
  expect([drawn.range, solve(drawn).path]).toEqual(["A1:C2", ["A1", "B1", "B2", "C2", "C1"]]);
});

test("box characters among pellets are a cell each", async () => {
  const rows = ["┌───────────┐", "│S..........│", "│.....│.....│", "│.....│.....│", "│.....│....E│", "│...........│"];
  expect(solve(await read([...rows, "│...........│", "└───────────┘"])).steps).toBe(13);
});

test("signs with spaces between are a table, however many lines of settings it has", async () => {
  const rows = ["@ @ @ @ @ @ @", "@ . . @ . . @", "@ @ . . . @ @", "@ @ @ @ @ @ @"];
  const drawn = await read(["4 7", ...rows, "2", "1 1 20 30", "1 2 40 50"], { start: "B2", end: "F2" });
  expect([drawn.range, solve(drawn).steps]).toEqual(["A1:G4", 6]);
});

test("tiles with wall in their names are all wall", async () => {
  const names = { "-": "top_wall", "|": "side_wall", "+": "wall_corner", " ": "floor", S: "start", E: "exit" };
  const rows = ["+-+---+", "|S|   |", "| + + |", "|   |E|", "+---+-+"];
  const drawn = await read(rows.map((row) => Array.from(row, (sign) => names[sign]).join()));
  expect(solve(drawn).steps).toBe(10);
});

test("walls of dashes that touch no bar are still walls", async () => {
  const rows = [
    ".-------------------.",
    "| S   |             |",
    "|     |   -------   |",
    "|     |     E   |   |",
    "|     |   -------   |",
    "|                   |",
    "|   -------------   |",
    "|                   |",
    ".-------------------.",
  ];
  const drawn = await read(rows);
  expect([drawn.range, solve(drawn).steps]).toEqual(["A1:U9", 16]);
});

test.each([
  ["outside the maze", { start: "A3", end: "F7" }],
  ["on a wall", { start: "B1", end: "F5" }],
])("an end %s is refused with the lines that addresses leave out", async (_, ends) => {
  const lines = ["0 0", "4 5", ".#####", "..#...", "#...#.", "#.###.", "#...#."];
  await expect(read(lines, ends)).rejects.toThrow(/do not count the 2 lines above.*(is a wall|is outside)/);
});
