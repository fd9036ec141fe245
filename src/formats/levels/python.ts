import { type Constant, gridLines, type Listing, sourceText } from "./listing.js";

const commented = (text: string): string => `# ${text}`;

export function pythonSource(listing: Listing): string {
  const { heading, constants, variable } = listing;
  const definitionOf = ({ name, value, comment }: Constant): string =>
    `${name} = ${typeof value === "number" ? value : `[${value.join(", ")}]`}${comment ? `  ${commented(comment)}` : ""}`;
  return sourceText([
    heading.map(commented),
    ...constants.map((block) => block.map(definitionOf)),
    [`${variable} = [`, ...gridLines(listing, "[]", "    ", commented), "]"],
  ]);
}
