import type { Rgb } from "../basics/colors.js";
import type { Point } from "../maze/grid.js";

/** A picture in plain units, with y downwards. Items are painted in order. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly items: readonly Item[];
}

export type Item = PathItem | Text | Inset;

export interface PathItem {
  /** Lines and arcs as SVG path data, which SVG, canvas and PDF all take. */
  readonly path: string;
  readonly fill?: Rgb;
  readonly stroke?: Rgb;
  readonly width?: number;
  /** Square ends and corners in place of round ones. */
  readonly isSharp?: boolean;
  /** A part within another is a hole, whichever way it is drawn. */
  readonly isEvenOdd?: boolean;
}

export interface Text {
  readonly text: string;
  /** On the baseline. */
  readonly at: Point;
  readonly size: number;
  readonly color: Rgb;
  readonly align?: "left" | "center" | "right";
  readonly isBold?: boolean;
}

/** One scene within another, as a maze is on a page. */
export interface Inset {
  readonly scene: Scene;
  readonly at: Point;
  readonly scale: number;
  /** Clockwise about its top left, in degrees. */
  readonly turn?: number;
}

/** A scene with a margin all round. */
export function padded(scene: Scene, margin: number): Scene {
  return {
    width: scene.width + 2 * margin,
    height: scene.height + 2 * margin,
    items: [{ scene, at: [margin, margin], scale: 1 }],
  };
}
