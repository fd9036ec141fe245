import ts from "typescript";
import { expect, test } from "vitest";
import { mazesheet } from "../support/command.js";

const ENTRY_POINTS = { mazesheet: "dist/lib/index.d.ts", "mazesheet/book": "dist/lib/print/index.d.ts" };
const FLAGS =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.InTypeAlias |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

const program = ts.createProgram(Object.values(ENTRY_POINTS), {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  types: [],
});

/** A line for each export, and for each field of an exported type, with names for lists of choices spelled out. */
function libraryLines() {
  const checker = program.getTypeChecker();
  const show = (type) =>
    type.isUnion()
      ? type.types
          .map((member) => checker.typeToString(member, undefined, ts.TypeFormatFlags.NoTruncation))
          .sort()
          .join(" | ")
      : checker.typeToString(type, undefined, FLAGS);
  return Object.entries(ENTRY_POINTS).flatMap(([entry, file]) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const type =
        symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
      const name = `${entry} ${exported.name}`;
      const hasFields = type.isClassOrInterface() || type.objectFlags & ts.ObjectFlags.Mapped;
      if (!hasFields) return `${name}: ${show(type)}`;
      const own = type
        .getProperties()
        .filter((field) => !program.isSourceFileDefaultLibrary(field.declarations[0].getSourceFile()));
      return own.map((field) => `${name}.${field.name}: ${show(checker.getTypeOfSymbol(field))}`);
    }),
  );
}

async function commandLines(path = []) {
  const [options, commands = ""] = (await mazesheet([...path, "--help"])).stdout
    .split("Examples:")[0]
    .split("Commands:");
  const names = Array.from(commands.matchAll(/^ {2}(?!help\b)([a-z]+)/gm), ([, name]) => name);
  const own = Array.from(
    options.matchAll(/^ {2}((?:-\w, )?--[\w-]+)( <)?/gm),
    ([, flag, value]) => `${["$ mazesheet", ...path, flag].join(" ")}${value ? " VALUE" : ""}`,
  );
  return [...own, ...(await Promise.all(names.map((name) => commandLines([...path, name])))).flat()];
}

/** The compiler lists choices in the order that it met them, which any edit may change. */
function withSortedChoices(line) {
  return line
    .replace(/"[\w-]+"( \| "[\w-]+")+/g, (choices) => choices.split(" | ").sort().join(" | "))
    .replace("DrawnBoard | DrawnMaze", "DrawnMaze | DrawnBoard")
    .replaceAll("false | true", "boolean");
}

test("the published types stand on their own", () => {
  expect(
    ts
      .getPreEmitDiagnostics(program)
      .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`),
  ).toEqual([]);
});

// A change shows in review as a change to the snapshot. `npm test -- -u` writes it.
test("the exports and options are as in their snapshot", async () => {
  const lines = [...libraryLines().map(withSortedChoices), ...(await commandLines())];
  await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot("public-api.snapshot.txt");
});
