import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Note } from "../../basics/notes.js";
import { RUBBER_WIDTH } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { evenly, polyline, rectangle } from "../../maze/paths.js";
import { edged, ringItems, routeItems } from "../../render/overlay.js";
import type { Item } from "../../render/scene.js";
import { type Area, areaAt, heightOf, widthOf } from "../../sheet/address.js";
import { Check, FileButton, Notice, Segments } from "../../ui/fields.js";
import { PlayerBar, usePlayer } from "../../ui/player.js";
import { download, stemOf } from "../download.js";
import { handOver } from "../hand-over.js";
import { UndoButtons } from "../history.js";
import { useTask } from "../task.js";
import { job } from "../worker/job.js";
import type { PhotoOrder, PhotoView } from "../worker/photo-jobs.js";
import { boxAround, croppedTo, edited, TOOLS, type Tool } from "./photo-edits.js";
import { PhotoStage } from "./photo-stage.js";
import { usePhoto } from "./use-photo.js";

/** To a corridor's width. */
const STEPS = 2;
/** Corridors along a picture's longer side, until a maze is seen in it. */
const USUAL_CORRIDORS = 25;

export function PhotoPage(): JSX.Element {
  const photo = usePhoto();
  const { order, image, view } = photo;
  const edits = order?.edits ?? {};
  const [tool, setTool] = useState<Tool>("start");
  const [wantsWalls, setWantsWalls] = useState(false);
  const [speed, setSpeed] = useState<number>();
  useEffect(() => setTool("start"), [order?.key]);
  const saver = useTask(order);
  const whole = useMemo(() => areaAt({ row: 0, column: 0 }, image?.height, image?.width), [image]);
  const shown = edits.crop ?? whole;
  const longer = Math.max(widthOf(shown), heightOf(shown));
  const corridor = view?.corridor ?? longer / USUAL_CORRIDORS;
  const route = view?.route;
  const ends = { start: edits.start ?? route?.start, end: edits.end ?? route?.end };
  const isTouchingUp = tool === "draw" || tool === "rub";
  const showsWalls = wantsWalls || isTouchingUp || route?.status === "no-route";

  const steps = useMemo(() => evenly(route?.points ?? [], corridor / STEPS), [route]);
  const player = usePlayer(
    route,
    Math.max(0, steps.length - 1),
    { value: speed, onChange: setSpeed },
    Math.max(30, steps.length / 4),
  );
  const items = useMemo(
    () => [
      ...(showsWalls ? (view?.walls ?? []) : []),
      ...routeItems({ ...ends, ...route, points: steps.slice(0, player.position + 1) }, corridor),
      ...ringItems(view?.notes.flatMap(({ points = [] }) => points) ?? [], Math.max(1.2 * corridor, longer / 40)),
    ],
    [view, order, showsWalls, player.position, steps],
  );
  // After a correction the new route is wanted at once, and not drawn again from its start.
  useEffect(() => void (photo.undo && player.seek(steps.length - 1)), [steps]);

  const use = (points: readonly Point[]): void => {
    const next = edited(edits, tool, points, shown, ends);
    if (!next) return;
    photo.edit(next);
    if (tool === "crop" || (tool === "end" && !ends.start)) setTool("start");
    else if (tool === "start" && !ends.end) setTool("end");
  };
  const nudge = ([across, down]: Point): void => {
    const [x, y] = ends[tool === "end" ? "end" : "start"] ?? [widthOf(shown) / 2, heightOf(shown) / 2];
    photo.edit({ ...edits, ...ends, [tool]: [x + across * corridor, y + down * corridor] });
  };
  const save = (finished: PhotoOrder): void =>
    saver.run(job("savePhoto", finished), (bytes) =>
      download(`${stemOf(finished.file.name)}-solved.${/\.png$/i.test(finished.file.name) ? "png" : "jpg"}`, bytes),
    );
  const uncrop = (): void => {
    const box = areaAt({ row: -shown.top, column: -shown.left }, heightOf(whole), widthOf(whole));
    photo.edit({ ...croppedTo(edits, box, shown), crop: undefined });
  };
  const otherMazes = view?.notes.find(({ code }) => code === "other-maze")?.points ?? [];
  return (
    <main class="page mazes">
      <div class="stage stack" data-mode="photo">
        {saver.notice ?? photo.notice ?? <Standing view={view} tool={tool} />}
        {image ? (
          <PhotoStage
            key={JSON.stringify([order?.key, shown])}
            {...{ image, shown, items }}
            sketch={
              tool === "start" || tool === "end" ? undefined : (points) => sketchOf(tool, points, shown, corridor)
            }
            onGesture={use}
            onNudge={nudge}
          />
        ) : (
          <div class="sheet photo empty">
            <p class="quiet">Square, round or freehand, on paper or on a screen. Get all of the maze in view.</p>
          </div>
        )}
        {image && (
          <Segments
            label="What a finger does"
            options={Object.keys(TOOLS) as Tool[]}
            nameOf={(name) => TOOLS[name].name}
            value={tool}
            onChange={setTool}
          />
        )}
      </div>
      <section class="card stack panel" aria-label="Options">
        {order && (
          <>
            <UndoButtons undo={photo.undo} redo={photo.redo} />
            {otherMazes.map((within, at) => (
              <button key={String(within)} type="button" onClick={() => photo.edit({ crop: edits.crop, within })}>
                {otherMazes.length > 1 ? `Use maze ${at + 2}` : "Use the other maze"}
              </button>
            ))}
            {edits.crop && (
              <button type="button" onClick={uncrop}>
                Show the whole picture
              </button>
            )}
            <Check label="Show the walls as they were read" value={wantsWalls} onChange={setWantsWalls} />
            <PlayerBar player={player} />
            <button type="button" class="primary" disabled={!route?.points} onClick={() => save(order)}>
              Save the picture
            </button>
            {view?.hasCells && !edits.crop && !edits.within && !edits.touchUps?.length && (
              <button type="button" onClick={() => handOver({ file: order.file }, "maze")}>
                Open it as cells
              </button>
            )}
          </>
        )}
        <FileButton label="Take a photo" accept="image/jpeg" isCamera onChoose={photo.open} />
        <FileButton label="Open a picture…" accept="image/*" onChoose={photo.open} />
        <p class="quiet">The picture never leaves this device.</p>
      </section>
    </main>
  );
}

function sketchOf(tool: Tool, points: readonly Point[], shown: Area, corridor: number): Item[] {
  if (tool !== "crop")
    return edged(polyline(points[0], ...points), (tool === "rub" ? RUBBER_WIDTH / 1.4 : 0.2) * corridor);
  const box = boxAround(points, shown);
  return edged(rectangle(box.left, box.top, widthOf(box), heightOf(box)), widthOf(shown) / 200);
}

function Standing({ view, tool }: { view?: PhotoView; tool: Tool }): JSX.Element {
  if (!view) return <Notice>Take a photo of any maze, or drop or paste one here.</Notice>;
  const { route, notes } = view;
  const remarks = notes.flatMap(remarkOf);
  const words: { prompt: string; whenSolved?: string } = TOOLS[tool];
  const standing = route?.points ? `Solved. ${words.whenSolved ?? words.prompt}` : words.prompt;
  const text = route && !route.points ? "There is no route. Rub out what is no wall, or move an end." : standing;
  return (
    <Notice kind={remarks.length > 0 || route?.status === "no-route" ? "warning" : "plain"}>
      <span class="scrolls">{(route ? [text, ...remarks] : [...remarks, text]).join(" ")}</span>
    </Notice>
  );
}

/** A missing end is asked for anyway, unless the note rings a spot. */
function remarkOf({ code, text, points }: Note): string[] {
  if (code === "no-maze") return ["No maze was found. Crop the picture to it, or set both its ends."];
  return code === "missing-end" && !points ? [] : [text];
}
