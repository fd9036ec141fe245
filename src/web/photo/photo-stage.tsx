import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../maze/grid.js";
import { drawScene } from "../../render/canvas.js";
import type { Item } from "../../render/scene.js";
import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import { IconButton } from "../../ui/fields.js";
import { DIRECTIONS } from "../maze/pointing.js";

interface Props {
  readonly image: ImageBitmap;
  /** The part of it to show. Points count from its top left. */
  readonly shown: Area;
  readonly items: readonly Item[];
  /** What to draw for a drag that is under way. Without it, a drag scrolls and only a tap counts. */
  sketch?(points: readonly Point[]): Item[];
  onGesture(points: readonly Point[]): void;
  /** A way to go, from an arrow key. */
  onNudge(way: Point): void;
}

/** Phones refuse a much larger canvas. */
const MOST_PIXELS = 2400;
/** A smaller picture is enlarged, so that the route stays sharp. */
const LEAST_PIXELS = 1200;
const MOST_ZOOM = 8;

/** The picture with things drawn over it. Once zoomed in, it scrolls. */
export function PhotoStage({ image, shown, items, sketch, onGesture, onNudge }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  /** What is to stay in the middle through a change of zoom, as shares of the picture. */
  const middle = useRef<Point>([0.5, 0.5]);
  const [zoom, setZoom] = useState(1);
  const drag = useRef<Point[]>(undefined);
  const [dragged, setDragged] = useState(0);
  const width = widthOf(shown);
  const height = heightOf(shown);
  const scale = Math.max(LEAST_PIXELS, Math.min(MOST_PIXELS, Math.max(width, height))) / Math.max(width, height);
  useEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = scale < 2;
    context.drawImage(image, -shown.left, -shown.top);
    const sketched = (drag.current && sketch?.(drag.current)) ?? [];
    drawScene(context, { width, height, items: [...items, ...sketched] }, (data) => new Path2D(data));
  }, [image, shown, items, dragged]);
  useLayoutEffect(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current as HTMLElement;
    const [x, y] = middle.current;
    frame.current?.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }, [zoom]);
  const zoomBy = (factor: number): void => {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      frame.current as HTMLElement;
    middle.current = [(scrollLeft + clientWidth / 2) / scrollWidth, (scrollTop + clientHeight / 2) / scrollHeight];
    setZoom(Math.max(1, Math.min(MOST_ZOOM, zoom * factor)));
  };
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = (canvas.current as HTMLElement).getBoundingClientRect();
    return [((clientX - box.x) * width) / box.width, ((clientY - box.y) * height) / box.height];
  };
  const setDrag = (points: Point[] | undefined): void => {
    drag.current = points;
    setDragged((count) => count + 1);
  };
  const dragging = {
    onPointerDown(event: PointerEvent): void {
      canvas.current?.setPointerCapture(event.pointerId);
      setDrag([pointOf(event)]);
    },
    onPointerMove: (event: PointerEvent) => drag.current && setDrag([...drag.current, pointOf(event)]),
    onPointerUp(): void {
      if (drag.current) onGesture(drag.current);
      setDrag(undefined);
    },
    onPointerCancel: () => setDrag(undefined),
  };
  const nudge = (event: KeyboardEvent): void => {
    const way = event.key.startsWith("Arrow") && DIRECTIONS[event.key];
    if (!way) return;
    event.preventDefault();
    onNudge(way);
  };
  return (
    <div class="sheet photo">
      <div ref={frame} class="photo-window">
        <canvas
          ref={canvas}
          class={sketch ? "takes-swipes" : undefined}
          width={Math.round(width * scale)}
          height={Math.round(height * scale)}
          style={{ width: `calc(${zoom} * min(100cqw, ${(100 * width) / height}cqh))` }}
          tabIndex={0}
          aria-label="Your picture. Click it to set the chosen end, or move that with the arrow keys."
          {...(sketch ? dragging : { onClick: (event: MouseEvent) => onGesture([pointOf(event)]), onKeyDown: nudge })}
        />
      </div>
      <div class="zoom">
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(0.5)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(2)} />
      </div>
    </div>
  );
}
