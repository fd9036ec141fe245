import { type Constant, gridLines, type Listing, sourceText } from "./listing.js";

const commented = (text: string): string => `// ${text}`;

/** An ES module. With `isTyped`, it is TypeScript. */
export function scriptSource(listing: Listing, isTyped: boolean): string {
  const { heading, constants, variable, isList } = listing;
  const definitionOf = ({ name, value, comment }: Constant): string =>
    `export const ${name} = ${typeof value === "number" ? value : `[${value.join(", ")}]`};${comment ? ` ${commented(comment)}` : ""}`;
  const type = isTyped ? `: number[][]${isList ? "[]" : ""}` : "";
  return sourceText([
    heading.map(commented),
    ...constants.map((block) => block.map(definitionOf)),
    [`export const ${variable}${type} = [`, ...gridLines(listing, "[]", "  ", commented), "];"],
  ]);
}
