import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../maze/grid.js";
import { drawScene } from "../../render/canvas.js";
import type { Item } from "../../render/scene.js";
import { IconButton } from "../../ui/fields.js";
import { DIRECTIONS } from "../maze/pointing.js";

interface Props {
  readonly image: ImageBitmap;
  /** In the picture's pixels. */
  readonly items: readonly Item[];
  onPress(point: Point): void;
  /** A way to go, from an arrow key. */
  onNudge(way: readonly number[]): void;
}

/** Phones refuse a much larger canvas. */
const MOST_PIXELS = 2400;
/** A smaller picture is enlarged, so that the route stays sharp. */
const LEAST_PIXELS = 1200;
const MOST_ZOOM = 8;

/** The picture with things drawn over it. Once zoomed in, it scrolls. */
export function PhotoStage({ image, items, onPress, onNudge }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const { width, height } = image;
  const scale = Math.max(LEAST_PIXELS, Math.min(MOST_PIXELS, Math.max(width, height))) / Math.max(width, height);
  useEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = scale < 2;
    context.drawImage(image, 0, 0);
    drawScene(context, { width, height, items }, (data) => new Path2D(data));
  }, [image, items]);
  useEffect(() => frame.current?.scrollTo(...middleOf(frame.current as HTMLElement)), [zoom]);
  const press = ({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void => {
    const box = currentTarget.getBoundingClientRect();
    onPress([((clientX - box.x) * width) / box.width, ((clientY - box.y) * height) / box.height]);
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
          width={Math.round(width * scale)}
          height={Math.round(height * scale)}
          style={{ width: `calc(${zoom} * min(100cqw, ${(100 * width) / height}cqh))` }}
          tabIndex={0}
          aria-label="Your picture. Click it to set the chosen end, or move that with the arrow keys."
          onClick={press}
          onKeyDown={nudge}
        />
      </div>
      <div class="zoom">
        <IconButton icon="minus" label="Zoom out" onClick={() => setZoom(Math.max(1, zoom / 2))} />
        <IconButton icon="plus" label="Zoom in" onClick={() => setZoom(Math.min(MOST_ZOOM, zoom * 2))} />
      </div>
    </div>
  );
}

function middleOf({ scrollWidth, clientWidth, scrollHeight, clientHeight }: HTMLElement): [left: number, top: number] {
  return [(scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2];
}
