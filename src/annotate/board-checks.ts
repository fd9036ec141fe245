// Conditional formats that check a board as it is played, with no macros.
import { WHITE } from "../basics/colors.js";
import { END_COLOR, START_COLOR } from "../map/end-marks.js";
import type { Board, Square } from "../puzzles/board.js";
import { kindOf } from "../puzzles/index.js";
import { type Area, absolute, addressOf, areaAt, rangeOf, type Spot, topLeft } from "../sheet/address.js";
import { type Edit, OUR_RULE, textEdit } from "../sheet/edits.js";

/** The answer is spelled out in a formula, and Excel takes 8,192 characters. */
const LARGEST_CHECKED = 1500;

/** Formulas. `isWrong` is for the board's first cell. */
interface Checks {
  readonly isWrong: string;
  readonly isFinished: string;
}

/** A mistake turns red, and a word at `banner` shows when the board is solved. */
export function checkEdits(sheet: string, area: Area, board: Board, answer: readonly Square[], banner?: Spot): Edit[] {
  if (board.size > LARGEST_CHECKED) return [];
  const { isWrong, isFinished } = kindOf(board).sheetChecks === "rule" ? byRule(area, board) : byAnswer(area, answer);
  const red = {
    areas: [area],
    formula: `AND(${OUR_RULE},${isWrong})`,
    format: { fill: END_COLOR, font: { color: WHITE } },
  };
  if (!banner) return [{ op: "rules", sheet, rules: [red] }];
  const shown = {
    areas: [areaAt(banner)],
    formula: `AND(${OUR_RULE},${isFinished})`,
    format: { font: { color: START_COLOR } },
  };
  return [
    textEdit(sheet, banner, "Solved!", { font: { bold: true, size: 16, color: WHITE } }),
    { op: "rules", sheet, rules: [red, shown] },
  ];
}

/** Excel takes at most 255 characters in one piece of text. */
function quoted(code: string): string {
  return `"${code.replace(/.{240}(?=.)/g, '$&"&"')}"`;
}

/** Any mark that is not in the answer is wrong. */
function byAnswer(area: Area, answer: readonly Square[]): Checks {
  const digits = String(answer.length - 1).length;
  const code = quoted(answer.map(({ column }) => String(column).padStart(digits, "0")).join(""));
  const first = addressOf(topLeft(area));
  const [corner, whole] = [first, rangeOf(area)].map(absolute);
  const isRight = (cells: string): string =>
    `COLUMN(${cells})-COLUMN(${corner})=VALUE(MID(${code},(ROW(${cells})-ROW(${corner}))*${digits}+1,${digits}))`;
  return {
    isWrong: `${first}<>"",NOT(${isRight(first)})`,
    isFinished: `SUMPRODUCT((${whole}="X")*(${isRight(whole)}))=${answer.length},COUNTA(${whole})=${answer.length}`,
  };
}

/** Only a star that clashes with another is wrong, so that the sheet gives nothing away. */
function byRule(area: Area, board: Board): Checks {
  const { size, quota } = board;
  const kind = kindOf(board);
  const first = addressOf(topLeft(area));
  const [corner, whole] = [first, rangeOf(area)].map(absolute);
  const codeAt = (code: string, cells: string): string =>
    `MID(${quoted(code)},(ROW(${cells})-ROW(${corner}))*${size}+COLUMN(${cells})-COLUMN(${corner})+1,1)`;
  const isStar = (cells: string): string => `((${cells}="*")+(${cells}="${kind.mark.symbol}")+(${cells}="Q"))`;
  const starsWhere = (test = "1"): string => `SUMPRODUCT(${isStar(whole)}*(${test}))`;
  const regions = kind.encode(board).join("");
  const [down, across] = ["ROW", "COLUMN"].map((axis) => `ABS(${axis}(${whole})-${axis}(${first}))`);
  const units = [`${down}=0`, `${across}=0`, `${codeAt(regions, whole)}=${codeAt(regions, first)}`];
  const clashes = [
    ...units.map((unit) => `${starsWhere(unit)}>${quota}`),
    `${starsWhere(`(${down}<2)*(${across}<2)`)}>1`,
  ];
  const solution = kind.answer(board, topLeft(area));
  const answer = Array.from(regions, () => "0");
  for (const { row, column } of "marks" in solution ? solution.marks : []) answer[row * size + column] = "1";
  return {
    isWrong: `${isStar(first)}>0,OR(${clashes.join(",")})`,
    isFinished: `${starsWhere()}=${size * quota},${starsWhere(`${codeAt(answer.join(""), whole)}="1"`)}=${size * quota}`,
  };
}
