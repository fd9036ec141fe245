// Shapes as SVG path data, which every back end can draw.

import type { Point } from "./grid.js";

function short(number: number): number {
  return Math.round(number * 1000) / 1000;
}

export function moveTo([x, y]: Point): string {
  return `M${short(x)} ${short(y)}`;
}

/** A line, or with a radius an arc: clockwise when it is positive. */
export function lineTo([x, y]: Point, radius = 0): string {
  const to = `${short(x)} ${short(y)}`;
  return radius === 0
    ? `L${to}`
    : `A${short(Math.abs(radius))} ${short(Math.abs(radius))} 0 0 ${Number(radius > 0)} ${to}`;
}

export function curveTo([byX, byY]: Point, [x, y]: Point): string {
  return `Q${short(byX)} ${short(byY)} ${short(x)} ${short(y)}`;
}

export function polyline(...points: readonly Point[]): string {
  return points.map((point, index) => (index === 0 ? moveTo(point) : lineTo(point))).join("");
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `${moveTo([x, y])}h${short(width)}v${short(height)}h${short(-width)}Z`;
}

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (across: number, down: number): string =>
    `a${short(radius)} ${short(radius)} 0 0 1 ${short(across * radius)} ${short(down * radius)}`;
  const long = short(width - 2 * radius);
  const tall = short(height - 2 * radius);
  return `${moveTo([x + radius, y])}h${long}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-long}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
}

export function disc([x, y]: Point, radius: number): string {
  return `${moveTo([x - radius, y])}${lineTo([x + radius, y], radius)}${lineTo([x - radius, y], radius)}Z`;
}

/** Five points, one of them upwards. */
export function star([x, y]: Point, radius: number): string {
  const points = Array.from({ length: 10 }, (_, point): Point => {
    const reach = point % 2 ? 0.45 * radius : radius;
    const angle = (Math.PI * point) / 5;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return `${polyline(...points)}Z`;
}

/** The same line, with points no further apart than `step`. */
export function evenly(points: readonly Point[], step: number): Point[] {
  return points.flatMap(([x, y], at) => {
    const [fromX, fromY] = points[at - 1] ?? [x, y];
    const count = Math.max(1, Math.round(Math.hypot(x - fromX, y - fromY) / step));
    return Array.from(
      { length: count },
      (_, index): Point => [fromX + ((x - fromX) * (index + 1)) / count, fromY + ((y - fromY) * (index + 1)) / count],
    );
  });
}

export function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - points[at][0], y - points[at][1]), 0);
}

/** The part of a line between two distances along it. */
export function stretchOf(points: readonly Point[], from: number, to: number): Point[] {
  const part: Point[] = [];
  let gone = 0;
  for (const [at, [x, y]] of points.slice(1).entries()) {
    const [lastX, lastY] = points[at];
    const length = Math.hypot(x - lastX, y - lastY) || 1e-9;
    const pointAt = (along: number): Point => [
      lastX + ((x - lastX) * (along - gone)) / length,
      lastY + ((y - lastY) * (along - gone)) / length,
    ];
    if (gone <= to && gone + length >= from) {
      if (part.length === 0) part.push(pointAt(Math.max(from, gone)));
      part.push(pointAt(Math.min(to, gone + length)));
    }
    gone += length;
  }
  return part;
}

export function middleOf(points: readonly Point[]): Point {
  return stretchOf(points, lengthOf(points) / 2, Number.POSITIVE_INFINITY)[0];
}
