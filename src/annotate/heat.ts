// Heat maps: each cell's distance, and how often each cell is walked.

import { brightness, fromChannels, mixed, type Rgb } from "../basics/colors.js";
import { remembering } from "../basics/remembering.js";
import { counted } from "../basics/words.js";
import type { Traffic } from "../jobs/lists/traffic.js";
import type { DistanceMap } from "../jobs/routes/distance-map.js";
import { lengthText } from "../jobs/routes/scale.js";
import type { KeyLine, Overlay, Shown } from "./overlay.js";

const HEAT = [0xffffcc, 0xfed976, 0xfd8d3c, 0xe31a1c, 0x800026];
/** For what is near enough, where red must mean too far. */
const WITHIN = [0xf7fcf5, 0xc7e9c0, 0x74c476];
const TOO_FAR = 0xf8696b;
const UNREACHED = 0xd9d9d9;
/** Each shade takes a cell format, of which a workbook has a limited number. */
const SHADES = 32;
/** Of the highest amount. */
const KEY_SHARES = [0, 0.25, 0.5, 0.75, 1];

function shadeOf(ramp: readonly Rgb[], share: number): Rgb {
  const position = (Math.round(share * SHADES) / SHADES) * (ramp.length - 1);
  return mixed(ramp[Math.floor(position)], ramp[Math.ceil(position)], position % 1);
}

/** Nearly grey, so that an orange rack is not taken for a hot spot. */
function muted(fill: Rgb): Rgb {
  return mixed(fill, fromChannels(Array(3).fill(255 * brightness(fill))), 0.7);
}

/** Nothing for a cell with no route, unless the map marks what lies beyond a distance. */
export function distanceColors({
  farthest,
  beyond,
}: Omit<DistanceMap, "distances">): (distance: number) => Rgb | undefined {
  if (beyond)
    return (distance) => (distance > beyond.distance ? TOO_FAR : shadeOf(WITHIN, distance / (beyond.distance || 1)));
  return (distance) => (Number.isFinite(distance) ? shadeOf(HEAT, distance / (farthest.distance || 1)) : undefined);
}

export function distanceOverlay(map: DistanceMap, unit: string | undefined): Overlay {
  const { distances, farthest, beyond } = map;
  const colorOf = distanceColors(map);
  const shownFor = remembering(
    (distance: number): Shown => ({
      fill: colorOf(distance) ?? UNREACHED,
      value: Number.isFinite(distance) ? Number(distance.toFixed(2)) : undefined,
      weight: distance,
    }),
  );
  const textOf = (distance: number): string => lengthText(distance, unit);
  const highest = Math.min(farthest.distance, beyond?.distance ?? farthest.distance);
  const amounts = new Set(
    KEY_SHARES.map((share) => (share < 1 ? Math.floor(share * highest) : Number(highest.toFixed(2)))),
  );
  const key: KeyLine[] = [
    ...Array.from(amounts, (distance) => ({ fill: colorOf(Math.min(distance, highest)), text: textOf(distance) })),
    beyond
      ? { fill: TOO_FAR, text: `Beyond ${textOf(beyond.distance)}, or no route: ${counted(beyond.cells, "cell")}` }
      : { fill: UNREACHED, text: "No route" },
  ];
  const decimals = distances.some((distance) => distance % 1 > 0) ? 3 : 0;
  return {
    role: "distances",
    title: "Distance from the start",
    key,
    digits: String(Math.round(farthest.distance)).length + decimals,
    shownAt: (cell) => shownFor(distances[cell]),
    toned: muted,
  };
}

/** By the square root, since a few cells by the door are walked far more than any aisle. */
export function trafficColor(count: number, { busiest }: Pick<Traffic, "busiest">): Rgb | undefined {
  return count > 0 ? shadeOf(HEAT, Math.sqrt(count / busiest.count)) : undefined;
}

export function trafficOverlay(traffic: Traffic): Overlay {
  const { counts, routes, busiest } = traffic;
  const shownFor = remembering((count: number): Shown | undefined => {
    const fill = trafficColor(count, traffic);
    return fill === undefined ? undefined : { fill, value: count, weight: count };
  });
  const amounts = new Set(KEY_SHARES.map((share) => Math.max(1, Math.round(share ** 2 * busiest.count))));
  return {
    role: "traffic",
    title: `Traffic of ${counted(routes, "route")}`,
    key: Array.from(amounts, (count) => ({
      fill: trafficColor(Math.min(count, busiest.count), traffic),
      text: `Walked ${counted(count, "time")}`,
    })),
    digits: String(busiest.count).length,
    shownAt: (cell) => shownFor(counts[cell]),
    toned: muted,
  };
}
