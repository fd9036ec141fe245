import { drawMaze } from "../../annotate/maze.js";
import { paintTrail } from "../../annotate/trail.js";
import { PALETTE } from "../../basics/colors.js";
import type { Note } from "../../basics/notes.js";
import { mazeJson } from "../../formats/maze-json.js";
import { isWorkbook } from "../../formats/open.js";
import { mazeText } from "../../formats/text/write-text.js";
import { createWorkbook } from "../../formats/xlsx/workbook.js";
import type { Errand } from "../../jobs/reading/moving.js";
import type { Method } from "../../jobs/routes/algorithms.js";
import { finalFrame, type Trip } from "../../jobs/routes/trip.js";
import { HAND_RULES } from "../../jobs/routes/walk.js";
import { redrawn } from "../../map/drawn-maze.js";
import { rulesLostIn } from "../../map/rules/index.js";
import { mazePicture, type Picture, picturePng, pictureSvg } from "../../render/pictures.js";
import type { Edits } from "../../sheet/edits.js";
import type { Report } from "../task.js";
import { CANVASES, MOST_CANVAS_PIXELS } from "./canvases.js";
import { bookIn } from "./file-jobs.js";
import { drawnOf, type MazeData, type MazeFile } from "./maze-data.js";
import { tripBy } from "./travel-job.js";

export interface Export {
  readonly format: "xlsx" | "live" | "replay" | "svg" | "png" | "txt" | "maze.json";
  readonly data: MazeData;
  /** Whose trail is shown. For a live sheet, a hand rule makes it a walker. */
  readonly method?: Method;
  readonly errand?: Errand;
  /** A ColorIndex that the page has found to stand out. */
  readonly color: number;
  readonly file?: MazeFile;
}

export async function exportMaze(
  { format, data, method, errand, color, file }: Export,
  report: Report,
): Promise<{ content: Uint8Array | string; extension: string; notes: readonly Note[] }> {
  report("Making the file");
  const { opened } = ["xlsx", "live", "replay"].includes(format) && file ? await bookIn(file) : {};
  const workbook = opened && isWorkbook(opened) ? opened : undefined;
  const drawn = drawnOf(data);
  const trip = method && tripBy(drawn, method, format === "replay", errand);
  if (format === "live" || format === "replay") {
    // An .ods cannot take the sheet, so it goes in a new workbook.
    const book = workbook?.takesNoSheets ? undefined : workbook;
    const rule = HAND_RULES.find((hand) => hand === method);
    // These are large, and are loaded only for this.
    const { edits, notes } = await (format === "live"
      ? (await import("../../annotate/live/live-sheet.js")).liveSheet(drawn, { rule, trip, book })
      : (await import("../../annotate/replay.js")).tripReplay(drawn, trip as Trip, {
          trail: PALETTE[color - 1],
          book,
        }));
    const content = await (book?.save(edits) ?? createWorkbook([...edits, ...drawMaze(drawn)]));
    return { content, extension: book?.extension ?? ".xlsx", notes };
  }
  const trail = (): Edits => (trip ? paintTrail(workbook ? drawn : redrawn(drawn), trip, color) : []);
  const makers = {
    txt: () => mazeText(drawn, finalFrame(drawn, trip)),
    "maze.json": () => mazeJson(drawn, trip),
    svg: () => pictureSvg(mazePicture(drawn, { trip, color })),
    png: () => picturePng(withinCanvas(mazePicture(drawn, { trip, color })), CANVASES),
    xlsx: () => workbook?.save(trail()) ?? createWorkbook([...drawMaze(drawn), ...trail()]),
  };
  report("Writing the file", 0.6);
  const losesRules = format === "txt" || (format === "xlsx" && !workbook);
  const notes = losesRules ? rulesLostIn(`That .${format} file`, drawn) : [];
  return { content: await makers[format](), extension: workbook?.extension ?? `.${format}`, notes };
}

/** Below this many pixels to a cell, a line between two rooms is lost. */
const LEAST_SCALE = 4;

/** At a scale that every browser has a canvas for, as far as the maze still shows. */
function withinCanvas(picture: Picture): Picture {
  const { scene, scale } = picture;
  const fits = scene.width * scene.height * scale ** 2 <= MOST_CANVAS_PIXELS;
  return fits || scale <= LEAST_SCALE ? picture : withinCanvas({ ...picture, scale: scale / 2 });
}
