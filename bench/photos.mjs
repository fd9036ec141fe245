// A 12-megapixel photo, through the whole command.
import assert from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { testPhotos } from "../scripts/test-photos.mjs";
import { printTable, ran, time } from "./measure.mjs";

export async function benchPhotos() {
  const { faultOf, photoOf } = await testPhotos();
  const [folder, rows] = [mkdtempSync(join(tmpdir(), "mazesheet-bench-")), []];
  for (const shape of ["square", "circle"]) {
    const faults = ["tilt", "perspective", "shadow", "noise"];
    const photo = await photoOf({ shape, page: "plain", faults, seed: "bench", size: [3000, 4000] });
    writeFileSync(join(folder, "photo.jpg"), photo.bytes);
    const { ms, mb, stdout } = ran(
      [resolve("dist/bin/mazesheet.cjs"), "solve", "photo.jpg", "-o", "solved.jpg", "--json"],
      folder,
    );
    assert.strictEqual(faultOf(JSON.parse(stdout).points, photo), undefined);
    rows.push([shape, time(ms), `${mb.toFixed(0)} MB`]);
  }
  rmSync(folder, { recursive: true });
  printTable(["Read, solve, draw on and save 3000 x 4000 pixels", "Time", "Memory"], rows);
}
