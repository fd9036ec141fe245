import { type Constant, gridLines, type Listing, sourceText } from "./listing.js";

const commented = (text: string): string => `/* ${text} */`;

/** A header for C and C++. In a list, a smaller level is padded with 0 to the size of the largest. */
export function cSource(listing: Listing): string {
  const { heading, constants, variable, isList, grids } = listing;
  const guard = `MAZESHEET_${variable}_H`;
  const height = Math.max(...grids.map(({ rows }) => rows.length));
  const width = Math.max(...grids.map(({ rows }) => rows[0].length));
  const type = typeFor(grids.flatMap(({ rows }) => rows));
  const sizes = `${isList ? `[${grids.length}]` : ""}[${height}][${width}]`;
  return sourceText([
    heading.map(commented),
    [`#ifndef ${guard}`, `#define ${guard}`],
    ["#include <stdint.h>"],
    ...constants.map((block) => block.map(definitionOf)),
    [`static const ${type} ${variable}${sizes} = {`, ...gridLines(listing, "{}", "  ", commented), "};"],
    ["#endif"],
  ]);
}

function definitionOf({ name, value, comment }: Constant): string {
  if (typeof value !== "number")
    return `static const ${typeFor([value])} ${name}[${value.length}] = {${value.join(", ")}};`;
  return `#define ${name} ${value < 0 ? `(${value})` : value}${comment ? ` ${commented(comment)}` : ""}`;
}

/** The smallest that holds all the numbers. */
function typeFor(rows: readonly (readonly number[])[]): string {
  let least = 0;
  let most = 0;
  for (const row of rows) {
    for (const number of row) {
      if (!Number.isInteger(number)) return "double";
      least = Math.min(least, number);
      most = Math.max(most, number);
    }
  }
  const fits = (bits: number): boolean =>
    least < 0 ? least >= -(2 ** (bits - 1)) && most < 2 ** (bits - 1) : most < 2 ** bits;
  return `${least < 0 ? "int" : "uint"}${[8, 16, 32].find(fits) ?? 64}_t`;
}
