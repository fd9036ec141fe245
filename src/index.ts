// Everything here is kept for good, so add with care.

export type { Book } from "./document/book.js";
export type { DrawnBoard } from "./document/drawn-board.js";
export type { DrawnMaze, MazeGrid, Position, WallStyle } from "./document/drawn-maze.js";
export type { Pixels } from "./document/picture.js";
export type { CarveOptions } from "./draw/carve-into.js";
export { type ErrorCode, MazesheetError } from "./errors.js";
export type { Helpers } from "./formats/open.js";
export type { Workbook } from "./formats/xlsx/workbook.js";
export type { Grade } from "./grades.js";
export type { Check, Hint } from "./jobs/coach.js";
export type { GeneratedMaze } from "./jobs/generate.js";
export type { BoardOptions, GeneratedBoards } from "./jobs/generate-boards.js";
export type { Blocked } from "./jobs/no-route.js";
export type { PairOptions, Pairs } from "./jobs/pairs.js";
export type { BoardAnswer } from "./jobs/solve-board.js";
export type { PictureRoute } from "./jobs/solve-picture.js";
export type { Trip } from "./jobs/trip.js";
export { type ArrayOptions, fromArray, toArray } from "./library/arrays.js";
export {
  boardSvg,
  checkBoard,
  drawBoards,
  findBoard,
  generateBoards,
  hintFor,
  markBoard,
  solveBoard,
} from "./library/boards.js";
export { type Cell, cellAt, cellsOf, type Side } from "./library/cells.js";
export { carveInto, clearTrail, createWorkbook, findMaze, findMazes, openFile, openWorkbook } from "./library/files.js";
export { type GenerateOptions, generate, generateSpecial, type SpecialOptions } from "./library/generate.js";
export { fillPairs, solvePairs } from "./library/pairs.js";
export { solvePicture } from "./library/pictures.js";
export { drawMaze, mazeJson, mazeSvg, mazeTiled, measure, paintTrail, restyle } from "./library/results.js";
export { type SolveOptions, solve, type WalkOptions, walk } from "./library/solve.js";
export { type Step, stepsOf } from "./library/steps.js";
export type { Mask } from "./maze/mask.js";
export type { Measures } from "./maze/measures.js";
export type { PictureOptions } from "./picture/pictures.js";
export type { FindBoardOptions } from "./recognise/find-board.js";
export type { FindOptions } from "./recognise/find-options.js";
export type { Edits } from "./sheet/edits.js";
