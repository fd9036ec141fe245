import type { Command } from "commander";
import { drawPalette } from "../../annotate/palette.js";
import { hexOf, PALETTE } from "../../basics/colors.js";
import { addExamples, addOutputOptions, type OutputFlags } from "../options.js";
import { report } from "../report.js";
import { lineOf } from "../terminal/glyphs.js";
import { saveWorkbook } from "../workbook-file.js";

const TO_A_LINE = 4;

export function register(program: Command): void {
  const command = program
    .command("palette")
    .description("show the 56 ColorIndex colours")
    .action(async (flags: OutputFlags) => {
      if (flags.output !== undefined) await saveWorkbook(flags.output, undefined, drawPalette());
      else if (!flags.json) printPalette();
      const colors = PALETTE.map((color, index) => ({ index: index + 1, hex: hexOf(color) }));
      report(flags, { json: { colors }, lines: ["Give a number from 2 to 56 to --color."] });
    });
  addExamples(addOutputOptions(command, [".xlsx"]), ["palette", "palette -o palette.xlsx"]);
}

function printPalette(): void {
  for (let first = 0; first < PALETTE.length; first += TO_A_LINE) {
    const glyphs = PALETTE.slice(first, first + TO_A_LINE).flatMap((fill, index) => [
      { text: `${String(first + index + 1).padStart(2)} ` },
      { text: "    ", plain: "", fill },
      { text: ` ${hexOf(fill)}   ` },
    ]);
    console.log(lineOf(glyphs));
  }
}
