import type { JSX } from "preact";
import { FileButton } from "../ui/fields.js";
import { handOver } from "./hand-over.js";
import { type ModeName, settings } from "./maze/settings.js";
import { puzzlePages } from "./puzzle/puzzle-page.js";
import { offerOf, usePassingOn } from "./use-offers.js";

interface Way {
  readonly label: string;
  readonly page: string;
  /** Puts the page in the mode for it. */
  prepare?(): void;
}

const mazes = (label: string, mode: ModeName): Way => ({ label, page: "maze", prepare: () => settings.set({ mode }) });

const JOBS: readonly {
  readonly title: string;
  readonly text: string;
  readonly opens?: string;
  readonly ways: readonly Way[];
}[] = [
  {
    title: "I draw mazes in Excel",
    text: "Drop your workbook here, or paste its cells. Watch it walked or solved, and get the same workbook back with the trail.",
    opens: "Open my workbook…",
    ways: [mazes("Watch one", "watch"), mazes("Carve", "carve"), mazes("Draw", "draw")],
  },
  {
    title: "I like puzzles",
    text: "A new board every day, with a table and a streak. Hints show where to look before they give the move.",
    ways: [
      { label: "Today’s Stars", page: "stars", prepare: () => puzzlePages.stars.set({ mode: "daily" }) },
      { label: "Today’s Puzzle X", page: "x", prepare: () => puzzlePages.x.set({ mode: "daily" }) },
      mazes("Play a maze", "play"),
    ],
  },
  {
    title: "I teach, or make books",
    text: "A different sheet for each pupil, with a key. Or a whole puzzle book with its cover, ready to print or sell.",
    ways: [
      { label: "Make worksheets", page: "worksheets" },
      { label: "Make a book", page: "book" },
    ],
  },
  {
    title: "I have a maze on paper",
    text: "Take a photo of it, square, round or freehand, and see the route drawn on your picture.",
    ways: [{ label: "Solve a photo", page: "photo" }],
  },
  {
    title: "I design game levels",
    text: "Open a coloured sheet, and under Level get its tile codes as C, Python, JavaScript, JSON or Tiled. See what cannot be reached.",
    opens: "Open my level…",
    ways: [mazes("Try it on a maze", "level")],
  },
  {
    title: "I plan a building",
    text: "Drop a floor plan with its list of orders or trips. Get the best tour for each, the distances, and a map of the traffic.",
    opens: "Open my plan…",
    ways: [],
  },
];

const HELP = {
  "What can I open?":
    "Excel and OpenDocument workbooks, CSV, text, Tiled maps and pictures. Drop a file on any page, or paste cells from Excel or Google Sheets.",
  "How do I draw a maze in a sheet?":
    "Fill the wall cells with a colour, or give the rooms borders. Type S in the start and E in the end. If it is read wrongly, Correct puts it right.",
  "Where does my work go?":
    "It stays in this browser, and outlasts a reload. Only a nickname and a time that you save go to the score table.",
  "What is a seed?": "Any word or number that a puzzle is made from. The same seed always gives the same puzzle.",
};

export function HomePage(): JSX.Element {
  usePassingOn();
  return (
    <main class="home stack">
      <h2>Mazes, maps and grid puzzles that live in spreadsheets</h2>
      <p>
        Mazesheet reads what you drew, walks or solves it, and hands your workbook back with nothing lost. It also makes
        mazes and puzzles to play and to print. Your files never leave this browser.
      </p>
      <div class="jobs">
        {JOBS.map(({ title, text, opens, ways }) => (
          <section key={title} class="card stack">
            <h3>{title}</h3>
            <p class="quiet">{text}</p>
            <div class="row">
              {opens && (
                <FileButton label={opens} isMany onChoose={(_first, files) => handOver(offerOf(files), "maze")} />
              )}
              {ways.map(({ label, page, prepare }) => (
                <a key={label} class="button" href={`#/${page}`} onClick={prepare}>
                  {label}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
      <section class="card stack" aria-label="Help">
        {Object.entries(HELP).map(([question, answer]) => (
          <details key={question}>
            <summary>{question}</summary>
            <p class="quiet">{answer}</p>
          </details>
        ))}
      </section>
    </main>
  );
}
