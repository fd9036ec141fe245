import { afterEach, expect, test, vi } from "vitest";
import { areaAt } from "../../src/sheet/address.js";
import { Batch } from "./stand-in/batch.js";
import { rangeOver } from "./stand-in/range.js";

const THIN = { style: "Continuous" };
const WANTED = { format: { fill: { color: true }, borders: { color: true, style: true } } };
afterEach(() => vi.restoreAllMocks());

test.each([
  ["not loaded", (range) => range.load("values").values],
  ["unknown", (range) => range.getMergedAreasOrNullObject()],
  ["overlap", (_range, batch) => Promise.all([batch.sync(), batch.sync()])],
  ["not awaited", (_range, batch) => [batch.sync(), batch.end()]],
  ["does not match", (range) => range.setCellProperties([[{}]])],
  [
    "both cells",
    (range) => range.setCellProperties([[{ right: THIN }, { left: THIN }].map((borders) => ({ format: { borders } }))]),
  ],
  [
    "ResponsePayload",
    (_range, batch) => void rangeOver(batch, () => areaAt({ row: 0, column: 0 }, 80, 90)).getCellProperties(WANTED),
  ],
])("the stand-in objects: %s", async (words, act) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const batch = new Batch({ cells: {}, edges: {} }, {});
  const range = rangeOver(batch, () => areaAt({ row: 0, column: 0 }, 1, 2));
  const attempt = async () => [await act(range, batch), await batch.sync()];
  await expect(attempt()).rejects.toThrow(words);
  expect(logged).toHaveBeenCalled();
});
