import type { Command } from "commander";
import { tryColor } from "../../basics/colors.js";
import { counted, grouped, listed } from "../../basics/words.js";
import { measure } from "../../jobs/generate/measure.js";
import { cutOffParts } from "../../jobs/levels/cut-off.js";
import { pictureIn } from "../../jobs/routes/solve-picture.js";
import type { Measures } from "../../maze/measures.js";
import { findMazes } from "../../read/find-maze.js";
import { decided, refusalOf } from "../../read/judge/doubts.js";
import { type LegendEntry, legendOf } from "../../read/legend.js";
import { warningsOf } from "../flags.js";
import { addMazeOptions, type MazeFlags, openInput } from "../input.js";
import { drawInTerminal } from "../maze-output.js";
import { addExamples, JSON_OPTION, type OutputFlags } from "../options.js";
import { printable, report } from "../report.js";
import { lineOf } from "../terminal/glyphs.js";
import { stopProgress } from "../terminal/progress.js";
import { placeOf } from "../trip-command.js";

/** Kinds of tile. The JSON has them all. */
const MOST_LISTED = 20;

export function register(program: Command): void {
  const command = addMazeOptions(
    program.command("inspect").description("show every maze found, how each was read, and its measures"),
  )
    .option("-o, --output <file>", "for a picture: draw the walls on it as they were read, as .png, .jpg or .svg")
    .option(...JSON_OPTION)
    .action(run);
  addExamples(command, [
    "inspect book.xlsx",
    "inspect photo.jpg -o walls.png",
    "inspect book.xlsx --sheet Level2 --wall blue --wall black",
  ]);
}

async function run(file: string, flags: MazeFlags & OutputFlags): Promise<void> {
  const book = await openInput(file, flags);
  const picture = flags.output === undefined ? book.picture : pictureIn(book);
  const found = picture && !picture.read().sheet ? [] : await findMazes(book, flags);
  if (picture && flags.output !== undefined)
    await (await import("../overlay.js")).writeWalls(flags.output, picture, found[0]);
  if (found.length === 0)
    return report(flags, {
      json: { mazes: [], isFreeForm: true },
      lines: ["The picture has a maze on no square grid. It can be solved, but has no cells to measure."],
    });
  if (found.every(refusalOf)) decided(found[0]);
  const mazes = found.map((drawn) => ({
    ...drawn,
    warnings: warningsOf(drawn.notes),
    notes: undefined,
    grid: undefined,
    given: undefined,
    isAmbiguous: refusalOf(drawn) !== undefined,
    looks: legendOf(drawn),
    measures: measure(drawn),
    cutOff: cutOffParts(drawn),
  }));
  stopProgress();
  for (const [index, maze] of flags.json ? [] : mazes.entries()) {
    console.log(printable(`${placeOf(maze, book)}: ${maze.reading}`));
    await drawInTerminal({ drawn: found[index] });
    console.log(`Start: ${maze.start ?? "not marked"}. End: ${listed(maze.ends, "or") || "not marked"}.`);
    for (const line of maze.isAmbiguous
      ? ["It is not measured, since its walls are in doubt."]
      : describe(maze.measures, maze.cutOff))
      console.log(line);
    printLegend(maze.looks);
    for (const warning of maze.warnings) console.log(printable(`Warning: ${warning}`));
    console.log();
  }
  report(flags, {
    json: { mazes },
    lines: [`Found ${counted(mazes.length, "maze")}. --wall, --walkable and --range override any guess.`],
  });
}

function printLegend(entries: readonly LegendEntry[]): void {
  if (entries.length === 0) return;
  const tiles = entries.filter(({ kind }) => kind === "tile");
  const shown = [...tiles.slice(0, MOST_LISTED), ...entries.filter(({ kind }) => kind === "border")];
  const oneLine = (text = ""): string => printable(text).replaceAll("\n", " ");
  const width = Math.max(...shown.map(({ name }) => oneLine(name).length));
  const rowOf = (name: string, cells: string, role: string, sure: string, meaning: string): string =>
    ` ${name.padEnd(width)}${cells.padStart(11)}  ${role.padEnd(5)}${sure.padStart(6)}  ${meaning}`.trimEnd();
  console.log(
    `    ${rowOf("Kind", "Cells", "Role", "Sure", shown.some(({ meaning }) => meaning) ? "In the legend" : "")}`,
  );
  for (const { kind, name, meaning, color, cells, role, sure } of shown) {
    const isTile = kind === "tile";
    const text = rowOf(
      oneLine(name),
      isTile ? grouped(cells) : "",
      isTile || role === "wall" ? role : "open",
      `${Math.round(100 * sure)}%`,
      oneLine(meaning),
    );
    console.log(
      lineOf([{ text: "  " }, isTile ? { text: "  ", fill: tryColor(color ?? "") } : { text: "──" }, { text }]),
    );
  }
  if (tiles.length > MOST_LISTED)
    console.log(`     and ${counted(tiles.length - MOST_LISTED, "rarer kind")}, which --json lists`);
}

function describe(measures: Measures, cutOff: readonly string[]): string[] {
  const { cells, deadEnds, junctions, loops, unreachableParts, routeLength, decisions, difficulty } = measures;
  const floor = [
    counted(cells, "floor cell"),
    counted(deadEnds, "dead end"),
    counted(junctions, "junction"),
    counted(loops, "loop"),
    counted(unreachableParts, "unreachable part") + (cutOff.length > 0 ? ` (at ${listed(cutOff)})` : ""),
  ];
  if (routeLength === null || !difficulty) return [`${listed(floor)}.`, "No route joins a start to an end."];
  const fate = (getsOut: boolean | null): string => (getsOut ? "gets out" : "circles");
  return [
    `${listed(floor)}.`,
    `The route has ${counted(routeLength, "step")} and ${counted(decisions ?? 0, "decision")}. The right hand ${fate(measures.rightHandGetsOut)}, and the left hand ${fate(measures.leftHandGetsOut)}.`,
    `Difficulty: ${difficulty.grade} (effort ${grouped(difficulty.effort)}).`,
  ];
}
