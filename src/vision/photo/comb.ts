// The even spacing of edges along one axis.

/** Ink begins at `first`, and again each `pitch` from there, and is `thickness` wide. */
export interface Comb {
  readonly pitch: number;
  readonly first: number;
  /** From 0 to the pitch. Blocks, which begin and end at the same places, have about one or the other. */
  readonly thickness: number;
}

export interface Crossing {
  readonly at: number;
  readonly isRising: boolean;
}

/** In pixels, from one line to the next. */
const LEAST_PITCH = 4;
const LEAST_FIT = 0.55;
const TURN = 2 * Math.PI;

/** The coarsest comb that fits about as well as any. */
export function combOf(crossings: readonly Crossing[]): Comb | undefined {
  const low = crossings.reduce((least, { at }) => Math.min(least, at), Number.POSITIVE_INFINITY);
  const span = Math.ceil(crossings.reduce((most, { at }) => Math.max(most, at), low) - low) + 1;
  const [falling, rising] = [0, 1].map(() => new Float32Array(2 * span));
  for (const { at, isRising } of crossings) (isRising ? rising : falling)[Math.round(2 * (at - low))]++;
  const fitAt = (teeth: number): { fit: number; comb: Comb } => {
    const pitch = span / teeth;
    const [up, down] = [rising, falling].map((piles) => rhythmOf(piles, 2 * pitch));
    const thickness = (((down.phase - up.phase) / TURN + 2) % 1) * pitch;
    return {
      fit: (up.strength + down.strength) / crossings.length,
      comb: { pitch, first: low + (up.phase / TURN) * pitch, thickness },
    };
  };
  const fits = Array.from(
    { length: Math.max(0, Math.floor(5 * (span / LEAST_PITCH - 1.6))) },
    (_, at) => fitAt(1.6 + at / 5).fit,
  );
  const least = Math.max(LEAST_FIT, 0.88 * Math.max(...fits));
  const peak = fits.findIndex((fit, at) => fit >= least && fit >= fits[at + 1]);
  if (peak < 0) return undefined;
  const near = Array.from({ length: 21 }, (_, at) => fitAt(1.6 + peak / 5 + (at - 10) / 50));
  return near.reduce((best, candidate) => (candidate.fit > best.fit ? candidate : best)).comb;
}

function rhythmOf(piles: Float32Array, period: number): { strength: number; phase: number } {
  const cos = Math.cos(TURN / period);
  const sin = Math.sin(TURN / period);
  let x = 1;
  let y = 0;
  let sumX = 0;
  let sumY = 0;
  for (let at = 0; at < piles.length; at++) {
    sumX += piles[at] * x;
    sumY += piles[at] * y;
    const turned = x * cos - y * sin;
    y = x * sin + y * cos;
    x = turned;
  }
  return { strength: Math.hypot(sumX, sumY), phase: Math.atan2(sumY, sumX) };
}

/** The share of crossings that lie within a share of the pitch from their place on a comb. */
export function shareOn({ pitch, first, thickness }: Comb, crossings: readonly Crossing[], within: number): number {
  const isOn = ({ at, isRising }: Crossing): boolean => {
    const teeth = (at - first - (isRising ? 0 : thickness)) / pitch;
    return Math.abs(teeth - Math.round(teeth)) < within;
  };
  return crossings.filter(isOn).length / crossings.length;
}
