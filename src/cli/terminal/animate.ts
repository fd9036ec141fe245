import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Area } from "../../sheet/address.js";
import { onInterrupt } from "../interrupt.js";
import { printable } from "../report.js";
import { linesOf, partInView, type TerminalPicture } from "./picture.js";

export interface Animation {
  readonly length: number;
  /** Steps a second, for a short run. A long one goes faster. */
  readonly leastSpeed: number;
  at(position: number): { picture: TerminalPicture; caption: string };
}

const FRAME_MILLISECONDS = 1000 / 40;
/** A run plays in about this time, unless a speed is given. */
const USUAL_SECONDS = 12;
/** The last frame stays this long before the result takes its place. */
const LAST_LOOK_MILLISECONDS = 500;
// The other screen, with no cursor and no wrapping; and back again.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Plays a show on the terminal's other screen. In a pipe there is nothing to play on, so it returns at once. */
export async function animate(show: Animation, askedSpeed?: number): Promise<void> {
  const { stdout } = process;
  if (!stdout.isTTY || process.env.TERM === "dumb") return;
  const speed = askedSpeed ?? Math.max(show.leastSpeed, show.length / USUAL_SECONDS);
  const restore = (): void => void writeSync(stdout.fd, LEAVE);
  const release = onInterrupt(restore);
  let shown: string[] = [];
  let part: Area | undefined;
  const redrawAll = (): void => {
    shown = [];
    stdout.write("\x1b[2J");
  };
  stdout.write(ENTER);
  stdout.on("resize", redrawAll);
  try {
    for (let position = 0, started = performance.now(); position < show.length; await sleep(FRAME_MILLISECONDS)) {
      position = Math.min(show.length, Math.floor(((performance.now() - started) / 1000) * speed));
      const { picture, caption } = show.at(position);
      part = partInView(picture, { columns: stdout.columns || 80, rows: (stdout.rows || 24) - 2 }, part);
      const lines = [...linesOf(picture, part), "", printable(`${caption}   Ctrl-C stops.`)];
      // Only the lines that changed are sent, which keeps it from flickering.
      stdout.write(lines.map((line, row) => (line === shown[row] ? "" : `\x1b[${row + 1};1H${line}\x1b[K`)).join(""));
      shown = lines;
    }
    await sleep(LAST_LOOK_MILLISECONDS);
  } finally {
    stdout.off("resize", redrawAll);
    release();
    restore();
  }
}
