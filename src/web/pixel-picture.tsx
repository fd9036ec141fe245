import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** With no `name` it is only decoration. */
export function PixelPicture({ name, picture }: { name?: string; picture: ImageData }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(picture, 0, 0), [picture]);
  return (
    <canvas
      ref={canvas}
      role={name ? "img" : "presentation"}
      aria-label={name}
      width={picture.width}
      height={picture.height}
    />
  );
}
