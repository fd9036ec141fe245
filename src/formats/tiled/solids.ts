// Tiled has no word for a wall, so walls are told by what game makers call them.
import { labelOf } from "../../read/ends/labels.js";
import type { Sprite, WholeObject } from "./linked-files.js";
import { classOf, type Kinded, type Layer, propertiesOf, type TiledObject } from "./tiled-map.js";

const SOLID =
  /(?<![a-z])(walls?|collisions?|colliders?|collid(e|es|able)|obstacles?|solids?|block(s|ed|ing|ers?)|impassable)(?![a-z])/;
const NOT_SOLID = /(?<![a-z])(no|non|not|deco[a-z]*|shadows?|back(ground)?|bg)(?![a-z])/;
const WALKABLE = /^(is_?)?(walk|pass)able$/i;
/** A collision shape of these kinds only tells the game that something is there. */
const SENSOR = /sensor|trigger/i;

function saysSolid(name = ""): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return SOLID.test(words) && !NOT_SOLID.test(words);
}

/** What a thing's properties say, or else its class. Undefined when neither says anything. */
function isMarkedSolid(thing: Kinded): boolean | undefined {
  const verdicts = propertiesOf(thing).flatMap(([name, value]) => {
    const text = String(value).toLowerCase();
    const isTrue = text === "true" || text === "1";
    if (!isTrue && text !== "false" && text !== "0") return [];
    return WALKABLE.test(name) ? !isTrue : saysSolid(name) ? isTrue : [];
  });
  if (verdicts.length > 0) return verdicts.includes(true);
  return saysSolid(classOf(thing)) || undefined;
}

export function isWallLayer(layer: Layer): boolean {
  return [layer, ...layer.groups].some((level) => isMarkedSolid(level) ?? saysSolid(level.name));
}

/** Where ground is laid, a cell with no tile is a void. */
export function isGroundLayer({ name }: Layer): boolean {
  return /floor|terrain|(?<!(fore|back)[ _-]?)ground/i.test(name);
}

/** The collision shapes of a tile that stop a walker. A point has no size, and stops nobody. */
export function collisionShapesOf({ tile }: Sprite): TiledObject[] {
  const isBarrier = (shape: TiledObject): boolean =>
    hasExtent(shape) && isMarkedSolid(shape) !== false && !SENSOR.test(`${shape.name} ${classOf(shape)}`);
  return tile.objectgroup?.objects.filter(isBarrier) ?? [];
}

export function isSolidTile(sprite: Sprite): boolean {
  return isMarkedSolid(sprite.tile) ?? isMarkedSolid(sprite.tileset) ?? collisionShapesOf(sprite).length > 0;
}

export function isSolidObject(object: WholeObject, layer: Layer): boolean {
  if (!hasExtent(object)) return false;
  // The player and the goal have collision shapes too.
  const isEnd = labelOf(object.name || classOf(object) || null) !== undefined;
  // A name such as "Wall safe" is a place, so only one word counts, with any number after it.
  const isNamedSolid = /^\p{L}+[\s_-]*\d*$/u.test(object.name ?? "") && saysSolid(object.name);
  return (
    isMarkedSolid(object) ??
    (isWallLayer(layer) || isNamedSolid || (!isEnd && !!object.sprite && isSolidTile(object.sprite)))
  );
}

function hasExtent({ width, height, gid, polygon, polyline, text }: TiledObject): boolean {
  return !text && !!(width || height || gid || polygon || polyline);
}
