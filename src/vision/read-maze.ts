// Chooses among the ways to read a maze in a picture.
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";
import { lazily, remembering } from "../basics/remembering.js";
import type { PictureHelp, PictureReading, Pixels } from "../map/picture.js";
import { LIKELY, SURE } from "./photo/likeness.js";
import type { Photo } from "./photo/photo.js";
import { type Found, isInOrBeside, looseDrawingIn, survey } from "./photo/survey.js";
import { readFreeForm } from "./readers/free-form.js";
import { readFlat, readTilted } from "./readers/meshed.js";
import type { PictureReader, Subject } from "./readers/reader.js";
import { readUpright } from "./readers/upright.js";

/** The first that is sure is taken, or else the surest. Any cells that are found come before none. */
const READERS: readonly PictureReader[] = [readUpright, readTilted, readFlat, readFreeForm];
/** From this confidence, a reading with cells is kept over one with none. */
const FAIRLY_SURE = 0.6;

/** A reader that may be asked again and again with other help. It refuses a picture in which it sees no maze. */
export function mazeReaderFor(pixels: Pixels, photos: readonly (() => Photo)[]): (help: PictureHelp) => PictureReading {
  const subject: Subject = {
    pixels,
    photo: photos[photos.length - 1],
    found: lazily(() => survey(photos)),
    loose: lazily(() => looseDrawingIn(photos[0]())),
  };
  const unaided = lazily(() => readingOrRefusal(subject));
  const readRival = remembering(
    (rival: Found) => readTilted({ pixels, found: () => rival }) ?? readFreeForm({ found: () => rival }),
  );
  const chosenBy = ({ start, end, within }: PictureHelp): PictureReading => {
    const first = unaided();
    const isRefused = first instanceof MazesheetError;
    const points = [start, end, within].flatMap((point) => (point ? [point] : []));
    if (!isRefused && points.every(first.holds)) return first;
    const rival = subject.found()?.rivals?.find(({ site }) => points.some((point) => isInOrBeside(site, point)));
    // Two ends say that there is a maze, however little it looks like one.
    const isVouchedFor = start && end && (isRefused || first.confidence < SURE);
    const other = rival ? readRival(rival) : isVouchedFor && readFreeForm({ found: subject.loose });
    if (other) return other;
    if (isRefused) throw first;
    return first;
  };
  return (help) => (help.touchUps?.length ? chosenBy(help).touchedUp(help.touchUps) : chosenBy(help));
}

function readingOrRefusal(subject: Subject): PictureReading | MazesheetError {
  try {
    return likeliestReading(subject);
  } catch (error) {
    if (!(error instanceof MazesheetError && error.code === "no-maze")) throw error;
    // Strokes between the walls spoil a lattice, but they may be no more than the wobble of a pen.
    const traced = readFreeForm(subject);
    return traced && traced.confidence >= SURE ? traced : error;
  }
}

function likeliestReading(subject: Subject): PictureReading {
  let best: PictureReading | undefined;
  for (const reader of READERS) {
    const reading = reader(subject);
    if (best?.sheet && best.confidence > FAIRLY_SURE && !reading?.sheet) continue;
    if (reading && reading.confidence >= SURE) return reading;
    if (reading && reading.confidence > (best?.confidence ?? LIKELY)) best = reading;
  }
  // Loose strokes pass for a maze when two marks of colour stand among them.
  const isLoose = !(best && best.confidence > FAIRLY_SURE) && subject.loose()?.site.pair?.isColored;
  const reading = isLoose ? readFreeForm({ found: subject.loose }) : best;
  if (reading) return reading;
  const text =
    "There is no maze in the picture that we can see. Get all of it in view, sharp and fairly square on, or crop the picture to it.";
  throw new MazesheetError("no-maze", text, {
    remedies: [byGiving("have it traced as it is, by giving X,Y in pixels", "start", "end")],
  });
}
