import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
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
      if (!type.isClassOrInterface()) return `${name}: ${show(type)}`;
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

// The record only grows, by hand: nothing here can rewrite it. A wider type is a new line, and the old one stays.
const RECORD = readFileSync("test/project/public-api.txt", "utf8").trimEnd().split("\n");
/** How many lines the record had at each release, and their SHA-256. */
const RELEASES = { "0.1.0": [323, "3e4fff3051beadf44e0db5dd16827cce1f1c480c4992283d7136cb0adbc40d11"] };

/** The recorded lines that no line of today's keeps: the same name, with at least the same choices. */
function broken(recorded, current) {
  const partsOf = (line) => line.split(/: (.*)/s, 2);
  // No caller can tell what a function calls its first parameter.
  const withoutNames = (type) => type.replace(/^\((\{[^}]*\}|\w+)/, "(");
  const choices = (type = "") => (type.includes("=>") ? [withoutNames(type)] : type.split(" | "));
  const types = new Map(current.map(partsOf));
  return recorded.filter((line) => {
    const [name, type] = partsOf(line);
    return !types.has(name) || choices(type).some((choice) => !choices(types.get(name)).includes(choice));
  });
}

test("a removal or a narrowing breaks the record, and a widening does not", () => {
  const recorded = ['m A.b: "x" | "y"', "$ m --flag"];
  expect(broken(recorded, ['m A.b: "x" | "y" | "z"', "$ m --flag", "m New: string"])).toEqual([]);
  expect(broken(recorded, ['m A.b: "x"'])).toEqual(recorded);
});

test.each(Object.entries(RELEASES))("the record still begins as it did in %s", (_, [count, digest]) => {
  expect(
    createHash("sha256")
      .update(`${RECORD.slice(0, count).join("\n")}\n`)
      .digest("hex"),
  ).toBe(digest);
});

test("all that is recorded is still there, and all that is there is recorded", async () => {
  const current = [...libraryLines().map(withSortedChoices), ...(await commandLines())];
  expect(broken(RECORD, current), "These would break somebody's program").toEqual([]);
  expect(
    current.filter((line) => !RECORD.includes(line)),
    "Add these to the end of public-api.txt",
  ).toEqual([]);
});
