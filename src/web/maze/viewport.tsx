import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Grid, Point } from "../../maze/grid.js";
import { disc } from "../../maze/paths.js";
import { drawScene } from "../../render/canvas.js";
import type { Item } from "../../render/scene.js";
import type { Spot } from "../../sheet/address.js";
import { IconButton } from "../../ui/fields.js";
import {
  type Camera,
  type Extent,
  fitted,
  following,
  heldInView,
  pointAt,
  seenBy,
  type ViewSize,
  zoomed,
} from "./camera.js";
import { type GestureHandlers, Gestures } from "./gestures.js";
import { paintGridLines, paintRulers, paintTags, type Tag } from "./paint-paper.js";
import { DIRECTIONS, sideTowards } from "./pointing.js";

/** What a mode does with the pointer and the keys. Points and lengths are in cells. */
export interface Handlers {
  /** A click, or Enter on the keyboard's cursor. */
  onPick?(point: Point): void;
  /** When given, dragging does this and does not pan. */
  onDrag?: GestureHandlers["drag"];
  /** A key of `DIRECTIONS`. True keeps the cursor from moving. */
  onArrow?(key: string, cursor: number, hasShift: boolean): boolean;
}

export interface Showing extends Handlers {
  readonly label: string;
  /** The zoom is kept for as long as this stays the same. */
  readonly view?: unknown;
  /** For looking at only. */
  readonly isSmall?: boolean;
  /** For a game: it has no cursor, and takes the keys whenever this changes. */
  readonly game?: unknown;
  /** A cell to keep in view as it changes, once the user has zoomed in. */
  readonly followed?: number;
  /** Drawn on top. */
  readonly extras?: readonly Item[];
  readonly tags?: readonly Tag[];
}

interface Props extends Showing {
  readonly grid: Grid;
  /** The address of the first cell. Floors side by side have none, and so no rulers. */
  readonly origin?: Spot;
  /** What to have in view at first, if not the whole grid. */
  readonly focus?: Extent;
  readonly firstCursor: number;
  describe(cell: number): string;
  /** Paints in cells. False when what it showed was out of date, so that it is asked again soon. */
  paint(context: CanvasRenderingContext2D, camera: Camera, size: ViewSize): boolean;
}

const ZOOM_STEP = 1.5;
const CURSOR_COLOR = 0xff8f00;

/** On a phone the controls lie below the sheet, which would otherwise change out of sight. */
export function revealSheet(): void {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

/** A sheet of paper that can be zoomed, panned and pointed at. */
export function Viewport(props: Props): JSX.Element {
  const { grid, view, isSmall, game, followed, onPick, onDrag, onArrow } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const gestures = useMemo(() => new Gestures(), []);
  const [size, setSize] = useState<ViewSize>({ width: 0, height: 0 });
  const subject = useMemo(() => ({}), [view, grid.shape, grid.rows, grid.columns]);
  const [moved, setMoved] = useState<{ subject: unknown; camera?: Camera; cursor?: number }>({ subject });
  const lastFollowed = useRef(followed);
  const [, repaint] = useState(0);
  const hasRulers = !isSmall && grid.shape === "square" && props.origin !== undefined;
  const [whole, fit] = [grid, props.focus ?? grid].map((extent) => fitted(extent, size, hasRulers, !isSmall));
  const { camera: movedCamera, cursor } = moved.subject === subject ? moved : {};
  const camera = movedCamera ?? fit;
  const isZoomed = camera.scale > whole.scale;
  const move = (change: (camera: Camera) => Camera | undefined, to?: number): void =>
    setMoved((old) => {
      const next = change((old.subject === subject && old.camera) || fit);
      const held = next && (next.scale > whole.scale * 1.001 ? heldInView(next, grid, size) : props.focus && whole);
      return { subject, camera: held, cursor: to };
    });
  const zoom = (factor: number, at: Point = [size.width / 2, size.height / 2]): void =>
    move((old) => zoomed(old, factor, at, whole.scale), cursor);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas.current as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => void (game !== undefined && canvas.current?.focus({ preventScroll: true })), [game]);
  useLayoutEffect(() => {
    // Not while a finger is down, as it would then point at another cell.
    if (followed === undefined || followed === lastFollowed.current || gestures.isActive) return;
    lastFollowed.current = followed;
    if (isZoomed) move((old) => following(old, grid.centre(followed), size));
  });
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || size.width === 0) return undefined;
    const { scale } = camera;
    const ring = (cell: number): Item => ({
      path: disc(grid.centre(cell), Math.max(0.48, 6 / scale)),
      stroke: CURSOR_COLOR,
      width: 3 / scale,
    });
    wipe(context, size);
    if (grid.shape === "square") paintGridLines(context, size, camera, seenBy(camera, size));
    context.save();
    context.transform(scale, 0, 0, scale, camera.x, camera.y);
    const isFresh = props.paint(context, camera, size);
    const items = [...(props.extras ?? []), ...(cursor === undefined ? [] : [ring(cursor)])];
    drawScene(context, { ...size, items }, (data) => new Path2D(data));
    context.restore();
    paintTags(context, camera, props.tags ?? []);
    if (hasRulers && props.origin) paintRulers(context, size, camera, seenBy(camera, size), props.origin);
    const timer = isFresh ? undefined : setTimeout(() => repaint(performance.now()), 100);
    return () => clearTimeout(timer);
  });

  const handlers: GestureHandlers = {
    tap: (at) => onPick?.(pointAt(camera, at)),
    drag: onDrag && ((at, phase, slack) => onDrag(pointAt(camera, at), phase, slack / camera.scale)),
    pan: (across, down) => move((old) => ({ ...old, x: old.x + across, y: old.y + down })),
    zoom,
  };
  const press = (event: PointerEvent): void => {
    canvas.current?.setPointerCapture(event.pointerId);
    // The click that gives a game its keys back is no move.
    const isForFocus = game !== undefined && event.pointerType === "mouse" && document.activeElement !== canvas.current;
    gestures.press(event, handlers, !isForFocus);
  };
  const release = (event: PointerEvent): void => {
    gestures.release(event, handlers);
    if (followed !== undefined) repaint(performance.now());
  };
  const key = (event: KeyboardEvent): void => {
    const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const direction = DIRECTIONS[name];
    const at = cursor ?? props.firstCursor;
    if (event.ctrlKey || event.metaKey || event.altKey || !(direction || /^(Enter|[ +=-])$/.test(name))) return;
    event.preventDefault();
    if (direction) {
      if (onArrow?.(name, at, event.shiftKey)) return;
      const side = sideTowards(grid, at, grid.innerSides(at), direction);
      const next = side === undefined ? at : grid.across(at, side);
      move((old) => following(old, grid.centre(next), size), next);
    } else if (/[+=-]/.test(name)) zoom(name === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else if (game === undefined) onPick?.(grid.centre(at));
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / (event.deltaMode ? 16 : 400)), [event.offsetX, event.offsetY]);
  };

  const events = {
    onPointerDown: press,
    onPointerMove: (event: PointerEvent) => gestures.move(event, handlers),
    onPointerUp: release,
    onPointerCancel: release,
    onKeyDown: key,
    onWheel: wheel,
  };
  return (
    <div class="sheet">
      <canvas
        ref={canvas}
        aria-label={props.label}
        // Otherwise a swipe has nothing to do here, and scrolls the page.
        class={!isSmall && (onDrag || isZoomed) ? "takes-swipes" : undefined}
        {...(isSmall ? { role: "img" } : { role: "application", tabIndex: 0, ...events })}
      />
      {!isSmall && (
        <div class="zoom" role="toolbar" aria-label="Zoom" onKeyDown={(event) => DIRECTIONS[event.key] && key(event)}>
          <span class="unseen" aria-live="polite">
            {cursor !== undefined && props.describe(cursor)}
          </span>
          <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
          <IconButton icon="fit" label="Fit the maze" onClick={() => move(() => undefined)} />
        </div>
      )}
    </div>
  );
}

/** In whole pixels: the size on the page can end within one, which would keep some of the last picture. */
function wipe(context: CanvasRenderingContext2D, size: ViewSize): void {
  const width = Math.round(size.width * devicePixelRatio);
  const height = Math.round(size.height * devicePixelRatio);
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.resetTransform();
  Object.assign(context, { fillStyle: "#FFFFFF" }).fillRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
}
