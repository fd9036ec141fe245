import fc from "fast-check";
import { expect, test } from "vitest";
import { colorName, distinctName } from "../../src/basics/color-names.js";
import { tryLook } from "../../src/sheet/looks.js";

const matches = (name, fill) => tryLook(name, [{ fill, value: null }])?.({ fill, value: null }) ?? false;

test.each([
  [0x800080, "purple", "pink"],
  [0x4a452a, "dark olive", "yellow"],
  [0x008080, "teal", "cyan"],
  [0xffc7ce, "pink", "red"],
  [0xff00ff, "magenta", "pink"],
  [0x002060, "dark blue", "blue"],
  [0xd9d9d9, "light grey", "gray"],
])("%i is called %s, and still answers to %s", (color, name, released) => {
  expect([colorName(color), matches(released, color)]).toEqual([name, true]);
});

test("a colour answers to the name that we print, and no two in a legend share one", () => {
  const property = fc.property(fc.uniqueArray(fc.nat(0xffffff), { minLength: 2, maxLength: 12 }), (colors) => {
    expect(colors.filter((color) => !matches(colorName(color), color) && colorName(color) !== "white")).toEqual([]);
    expect(new Set(colors.map((color) => distinctName(color, colors))).size).toBe(colors.length);
  });
  fc.assert(property);
});
