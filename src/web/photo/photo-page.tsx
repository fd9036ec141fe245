import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pickSeed } from "../../basics/random.js";
import { damagedPicture } from "../../formats/picture/picture-formats.js";
import type { Point } from "../../maze/grid.js";
import { routeItems } from "../../render/overlay.js";
import { Check, FileButton, Notice, Segments } from "../../ui/fields.js";
import { PlayerBar, usePlayer } from "../../ui/player.js";
import { download } from "../download.js";
import { handOver } from "../hand-over.js";
import { useResult, useTask } from "../task.js";
import { useOffers } from "../use-offers.js";
import { job } from "../worker/job.js";
import type { PhotoOrder, PhotoView } from "../worker/photo-jobs.js";
import { PhotoStage } from "./photo-stage.js";

type Role = "start" | "end";
const ROLES: readonly Role[] = ["start", "end"];
/** To a corridor's width. */
const STEPS = 2;

/** Outside the component, so that a visit to another page does not lose it. */
let lastOrder: PhotoOrder | undefined;

export function PhotoPage(): JSX.Element {
  const [order, setOrder] = useState(lastOrder);
  const [role, setRole] = useState<Role>("start");
  const [showsWalls, setShowsWalls] = useState(false);
  const [speed, setSpeed] = useState<number>();
  lastOrder = order;
  const open = (file: File | undefined): void => {
    if (file) setOrder({ key: pickSeed(), file, ends: {} });
    setRole("start");
  };
  useOffers(({ file }) => open(file), "photo");
  const [fresh, notice] = useResult(useMemo(() => order && job("solvePhoto", order), [order]));
  // The picture is decoded here only once the worker has found it whole, and of a size that we take.
  const [seen, setSeen] = useState<{ key: string; view: PhotoView }>();
  useEffect(() => order && fresh && setSeen({ key: order.key, view: fresh }), [fresh]);
  const view = fresh ?? (seen?.key === order?.key ? seen?.view : undefined);
  const [image, imageNotice] = useResult(
    useMemo(
      () => order && view && (() => createImageBitmap(order.file).catch(() => Promise.reject(damagedPicture()))),
      [order?.key, !view],
    ),
  );
  const saver = useTask(order);
  const route = fresh?.route;
  const ends = { start: route?.start ?? order?.ends.start, end: route?.end ?? order?.ends.end };
  const steps = useMemo(() => evenly(route?.points ?? [], (view?.corridor ?? 1) / STEPS), [route]);
  const player = usePlayer(
    route,
    Math.max(0, steps.length - 1),
    { value: speed, onChange: setSpeed },
    Math.max(30, steps.length / 4),
  );
  const items = useMemo(
    () =>
      view
        ? [
            ...(showsWalls ? view.walls : []),
            ...routeItems({ ...ends, points: steps.slice(0, player.position + 1) }, view.corridor),
          ]
        : [],
    [view, order, showsWalls, player.position, steps],
  );
  const place = (point: Point): void => order && setOrder({ ...order, ends: { ...ends, [role]: point } });
  const save = (finished: PhotoOrder): void =>
    saver.run(job("savePhoto", finished), (bytes) =>
      download(
        `${finished.file.name.replace(/\.\w+$/, "")}-solved.${/\.png$/i.test(finished.file.name) ? "png" : "jpg"}`,
        bytes,
      ),
    );
  return (
    <main class="page mazes">
      <div class="stage stack" data-mode="photo">
        {saver.notice ?? notice ?? imageNotice ?? (
          <Notice kind={view && (view.remarks.length > 0 || route?.status === "no-route") ? "warning" : "plain"}>
            <span>
              {view
                ? [standingOf(view, role), ...view.remarks].join(" ")
                : "Take a photo of any maze, or drop or paste one here."}
            </span>
          </Notice>
        )}
        {image && view ? (
          <PhotoStage
            {...{ image, items }}
            onPress={(point) => {
              place(point);
              if (!ends[role === "start" ? "end" : "start"]) setRole(role === "start" ? "end" : "start");
            }}
            onNudge={([x, y]) => {
              const from = order?.ends[role] ?? ends[role] ?? [image.width / 2, image.height / 2];
              place([from[0] + x * view.corridor, from[1] + y * view.corridor]);
            }}
          />
        ) : (
          <div class="sheet photo empty">
            <p class="quiet">Square, round or freehand, on paper or on a screen. Get all of the maze in view.</p>
          </div>
        )}
        {image && <PlayerBar player={player} />}
      </div>
      <section class="card stack panel" aria-label="Options">
        {order && view && (
          <>
            <Segments
              label="What a tap sets"
              options={ROLES}
              nameOf={(name) => `Set the ${name}`}
              value={role}
              onChange={setRole}
            />
            <Check label="Show the walls as they were read" value={showsWalls} onChange={setShowsWalls} />
            <button type="button" class="primary" disabled={!route?.points} onClick={() => save(order)}>
              Save the picture
            </button>
            {view.hasCells && (
              <button type="button" onClick={() => handOver(order.file, "maze")}>
                Open it as cells
              </button>
            )}
          </>
        )}
        <FileButton label="Take a photo" accept="image/jpeg" isCamera onChoose={open} />
        <FileButton label="Open a picture…" accept="image/*" onChoose={open} />
        <p class="quiet">The picture never leaves this device.</p>
      </section>
    </main>
  );
}

function standingOf({ route }: PhotoView, role: Role): string {
  if (!route) return `Tap where the ${role} is.`;
  return route.points
    ? `Solved. Tap to move the ${role}.`
    : "There is no route between these two. Look at the walls as they were read.";
}

/** The same line, with points no further apart than `step`. */
function evenly(points: readonly Point[], step: number): Point[] {
  return points.flatMap(([x, y], at) => {
    const [fromX, fromY] = points[at - 1] ?? [x, y];
    const count = Math.max(1, Math.round(Math.hypot(x - fromX, y - fromY) / step));
    return Array.from(
      { length: count },
      (_, index): Point => [fromX + ((x - fromX) * (index + 1)) / count, fromY + ((y - fromY) * (index + 1)) / count],
    );
  });
}
