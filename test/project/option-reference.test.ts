import { expect, test } from "vitest";
import { programFor } from "../../src/cli/program.js";
import { GENERATE_OPTIONS } from "../../src/jobs/generate/options.js";
import { BOOK_OPTIONS } from "../../src/print/options.js";
import { KIND_OPTION } from "../../src/read/find-board.js";

const HEAD = `# Options

This page is made from the declarations in the source, by \`npm test -- -u\`. [commands.md](commands.md) explains how the
options work together.

The library takes the same options in camel case, so \`--any-order\` is \`anyOrder\`. An option that may repeat takes a
list there, and \`--floor\` is \`floors\`. Options about files and the terminal belong to the command alone.
`;

function lineOf({ flags, description, argChoices, defaultValue }) {
  const choices = argChoices ? ` One of ${argChoices.map((choice) => `\`${choice}\``).join(", ")}.` : "";
  const usual = defaultValue === undefined ? "" : ` The default is \`${defaultValue}\`.`;
  return `- \`${flags}\`: ${description}.${choices}${usual}`;
}

function sectionsOf(command, path) {
  if (command.commands.length > 0) return command.commands.flatMap((sub) => sectionsOf(sub, [...path, sub.name()]));
  const lines = command.options.filter(({ hidden }) => !hidden).map(lineOf);
  const about = command.description().replace(/^./, (letter) => letter.toUpperCase());
  return lines.length > 0 ? [`## ${path.join(" ")}\n\n${about}.\n\n${lines.join("\n")}\n`] : [];
}

function libraryOnly(functions, table) {
  const options = Object.entries(table).filter(([, { isLibraryOnly }]) => isLibraryOnly);
  return options.map(([name, { help }]) => `- \`${name}\`, for ${functions}: ${help}.`);
}

test("docs/options.md has every option as it is declared", async () => {
  const extras = [
    ...libraryOnly("`generate`", GENERATE_OPTIONS),
    ...libraryOnly("`findBoard` and `generateBoards`", KIND_OPTION),
    ...libraryOnly("`makeBook`", BOOK_OPTIONS),
  ];
  const page = [
    HEAD,
    ...sectionsOf(await programFor("", "0"), []),
    `## In the library alone\n\n${extras.join("\n")}\n`,
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../docs/options.md");
});
