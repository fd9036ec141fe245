// Everything here is kept for good, so add with care.

export type { CarveOptions } from "./annotate/carve-into.js";
export type { LiveSheet } from "./annotate/live/live-sheet.js";
export { MazesheetError } from "./basics/errors.js";
export type { Grade } from "./basics/grades.js";
export type { ErrorCode, Note, NoteCode, Remedy } from "./basics/notes.js";
export type { LevelFile } from "./formats/levels/index.js";
export type { Helpers } from "./formats/open.js";
export type { Workbook } from "./formats/xlsx/workbook.js";
export type { Check, Hint } from "./jobs/boards/coach.js";
export type { BoardOptions, GeneratedBoards } from "./jobs/boards/generate-boards.js";
export type { BoardAnswer } from "./jobs/boards/solve-board.js";
export type { GeneratedMaze } from "./jobs/generate/generate.js";
export type { GenerateOptions } from "./jobs/generate/options.js";
export type { TileCode } from "./jobs/levels/codes.js";
export type { Level, Levels } from "./jobs/levels/export.js";
export type { PairOptions, Pairs } from "./jobs/lists/pairs.js";
export type { DistanceField } from "./jobs/routes/field.js";
export type { Blocked } from "./jobs/routes/no-route.js";
export type { PictureRoute } from "./jobs/routes/solve-picture.js";
export type { SolvedTrip, Trip, UnsolvedTrip } from "./jobs/routes/trip.js";
export { answer, type Question, type WrittenAnswer as Answer } from "./library/answer.js";
export { type ArrayOptions, fromArray, routeInArray, toArray } from "./library/arrays.js";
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
export { distanceField, type FieldOptions, routeFrom } from "./library/fields.js";
export { carveInto, clearTrail, createWorkbook, findMaze, findMazes, openFile, openWorkbook } from "./library/files.js";
export { generate } from "./library/generate.js";
export {
  type CheckOptions,
  checkReach,
  type ExportOptions,
  exportLevels,
  levelFiles,
  type MarkedReach as Reach,
} from "./library/levels.js";
export { type LiveOptions, liveSheet } from "./library/live.js";
export { fillPairs, solvePairs } from "./library/pairs.js";
export { solvePicture } from "./library/pictures.js";
export { drawMaze, mazeJson, mazeSvg, mazeTiled, measure, paintTrail, restyle } from "./library/results.js";
export { type SolveOptions, solve, type WalkOptions, walk } from "./library/solve.js";
export { type Step, stepsOf } from "./library/steps.js";
export type { Book } from "./map/book.js";
export type { DrawnBoard } from "./map/drawn-board.js";
export type { DrawnMaze, MazeGrid, Position, WallStyle } from "./map/drawn-maze.js";
export type { Pixels } from "./map/picture.js";
export type { Mask } from "./maze/mask.js";
export type { Measures } from "./maze/measures.js";
export type { FindBoardOptions } from "./read/find-board.js";
export type { FindOptions } from "./read/find-options.js";
export type { PictureOptions } from "./render/pictures.js";
export type { Edits } from "./sheet/edits.js";
