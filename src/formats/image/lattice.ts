import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import type { TwoTone } from "./pixels.js";

/** Square cells that fill a box of pixels. */
export interface Lattice {
  readonly box: Area;
  readonly rows: number;
  readonly columns: number;
  /** How thick the lines between cells are, or 0 when walls are whole cells. */
  readonly line: number;
}

/** The picture's changes of tone along one axis. */
interface Profile {
  readonly length: number;
  /** Where they are, and how many there are at each place. */
  readonly edges: readonly (readonly [at: number, count: number])[];
  /** By tone, how many runs have each length. */
  readonly runs: readonly Uint32Array[];
}

/** The share of all changes of tone that must lie on the lattice. Letters and arrows make up the rest. */
const LEAST_FIT = 0.85;

function profileOf({ tones, width }: TwoTone, box: Area, isAcross: boolean): Profile {
  const [length, lines] = isAcross ? [widthOf(box), heightOf(box)] : [heightOf(box), widthOf(box)];
  const [along, between] = isAcross ? [1, width] : [width, 1];
  const counts = new Uint32Array(length);
  const runs = [0, 1].map(() => new Uint32Array(length + 1));
  for (let line = 0; line < lines; line++) {
    const first = box.top * width + box.left + line * between;
    for (let at = 1, start = 0; at <= length; at++) {
      const tone = tones[first + (at - 1) * along];
      if (at < length && tones[first + at * along] === tone) continue;
      if (at < length) counts[at]++;
      runs[tone][at - start]++;
      start = at;
    }
  }
  return { length, edges: [...counts.entries()].filter(([, count]) => count > 0), runs };
}

function shareOn({ length, edges }: Profile, cells: number, line: number): number {
  const pitch = (length - line) / cells;
  const tolerance = Math.min(1.6 + pitch / 40, pitch / (line > 0 ? 8 : 4));
  const isOn = (at: number): boolean => Math.abs(at - Math.round(at / pitch) * pitch) <= tolerance;
  let [on, all] = [0, 0];
  for (const [at, count] of edges) {
    all += count;
    if (isOn(at) || isOn(at - line)) on += count;
  }
  return all === 0 ? 1 : on / all;
}

/** The coarsest lattice that the edges of the walls lie on. */
export function findLattice(picture: TwoTone, box: Area, wall: number): Lattice | undefined {
  const [across, down] = [profileOf(picture, box, true), profileOf(picture, box, false)];
  const runsOf = (tone: number, length: number): number =>
    (across.runs[tone][length] ?? 0) + (down.runs[tone][length] ?? 0);
  let thickness = 1;
  for (let length = 2; length <= across.length; length++)
    if (runsOf(wall, length) > runsOf(wall, thickness)) thickness = length;

  const coarsest = (line: number, leastPitch: number): Lattice | undefined => {
    const fits: (Lattice & { share: number })[] = [];
    for (let columns = line > 0 ? 1 : 3; (across.length - line) / columns >= leastPitch; columns++) {
      const pitch = (across.length - line) / columns;
      const rows = Math.round((down.length - line) / pitch);
      if (rows < 1 || Math.abs((down.length - line) / rows - pitch) > pitch / 10) continue;
      const share = Math.min(shareOn(across, columns, line), shareOn(down, rows, line));
      if (share >= LEAST_FIT) fits.push({ box, rows, columns, line, share });
    }
    // A lattice that misses one wall in ten is not the lattice, when a finer one misses none.
    const best = Math.max(...fits.map(({ share }) => share));
    return fits.find(
      ({ share, columns }) =>
        share >= best - 0.002 ||
        (share > best - 0.12 &&
          !fits.some((finer) => finer.share > share && finer.columns <= 3 * columns && finer.columns % columns === 0)),
    );
  };
  const lattice =
    coarsest(thickness, Math.max(2.4 * thickness, 3)) ?? coarsest(0, Math.max(2, 0.8 * Math.min(thickness, 3)));
  const hasSingles = (tone: number): boolean =>
    10 * runsOf(tone, 1) >= across.runs[tone].reduce((a, b) => a + b) + down.runs[tone].reduce((a, b) => a + b);
  if (picture.purity > 0.7 && hasSingles(0) && hasSingles(1))
    return { box, rows: down.length, columns: across.length, line: 0 };
  return lattice;
}
