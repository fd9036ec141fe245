// The ways of moving. rules.test.ts checks each of them, alone and with every other rule, against a naive search.
import { describe, expect, test } from "vitest";
import { fromArray, generate, solve } from "../../src/index.js";

const mapOf = (...rows) => fromArray(rows, { wall: "#", start: "S", end: "E" });

describe("only some ways", () => {
  const hook = mapOf("S..", "##.", "E..");

  test.each(["down,left,right", " Left, RIGHT down", ["right", "down", "left"]])("may be given as %j", (moves) => {
    expect(solve(hook, { moves }).steps).toBe(6);
  });

  test("say which way is missing", () => {
    expect(solve(hook, { moves: "right,down" }).blocked.reason).toBe(
      "The way on from C3 goes left, which is not allowed.",
    );
  });

  test("are refused when misspelt, or on cells that are not square", () => {
    expect(() => solve(hook, { moves: "right,dwon" })).toThrow("like right,down");
    expect(() => solve(generate({ shape: "hex" }), { moves: "up" })).toThrow("need square cells");
  });
});

test("noSqueeze cuts a corner, but does not pass between two walls", () => {
  const cutting = { diagonal: true, cutCorners: true };
  const stepsIn = (map) => [cutting, { ...cutting, noSqueeze: true }].map((options) => solve(map, options).steps);
  expect([stepsIn(mapOf("S#", ".E")), stepsIn(mapOf("S#", "#E"))]).toEqual([
    [1, 1],
    [1, null],
  ]);
  expect(() => solve(mapOf("SE"), { diagonal: true, noSqueeze: true })).toThrow("Add cutCorners");
});
