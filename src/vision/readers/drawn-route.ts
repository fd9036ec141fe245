import type { Pixels } from "../../map/picture.js";
import { areaAt, spotsIn } from "../../sheet/address.js";
import type { Mesh } from "../photo/mesh.js";
import { type Drawing, WALL } from "../photo/site.js";
import { FIRM } from "../photo/strokes.js";
import { medianOf, valueAt } from "../raster/plane.js";

/** Of 255, between the leans of two inks. */
const OTHER_INK = 70;

/** A route drawn down the corridors fits a lattice twice as fine, where every second line is in the route's colour. */
export function fitsDrawnRoute(mesh: Mesh, { ink, toPicture }: Drawing, { width, data }: Pixels): boolean {
  const inked: [walls: number[], between: number[]] = [[], []];
  for (const { row, column } of spotsIn(areaAt({ row: 0, column: 0 }, mesh.rows, mesh.columns))) {
    const middles = [mesh.pointAt(row, column + 0.5), mesh.pointAt(row + 0.5, column)];
    for (const [axis, line] of [row, column].entries()) {
      const [x, y] = toPicture(middles[axis]).map(Math.floor);
      if (valueAt(ink, middles[axis]) >= FIRM * WALL) inked[line % 2].push(4 * (y * width + x));
    }
  }
  // From red to green, and from green to blue. A paler line of one ink leans much the same way.
  return [0, 1].some((channel) => {
    const [walls, between] = inked.map((offsets) =>
      medianOf(offsets.map((at) => data[at + channel] - data[at + channel + 1])),
    );
    return Math.abs(walls - between) > OTHER_INK;
  });
}
