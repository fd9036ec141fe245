import { expect, test } from "vitest";
import { MazesheetError } from "../../src/basics/errors.js";
import { byGiving, isComplete, noteText } from "../../src/basics/notes.js";

test.each([
  [byGiving("say where", "start", "end"), "Say where with --start and --end.", false],
  [
    { action: "take these", options: { wall: ["#", "dark"], anyOrder: true } },
    'Take these with --wall "#" --wall dark --any-order.',
    true,
  ],
  [{ action: "go on", options: { animate: false } }, "Leave out --animate to go on.", true],
  [{ action: "look", command: "inspect" }, 'Look with "mazesheet inspect".', false],
])("a remedy is rendered as flags (%#)", (remedy, advice, canBeButton) => {
  expect([noteText({ code: "a", text: "Hm.", remedies: [remedy] }), isComplete(remedy)]).toEqual([
    `Hm. ${advice}`,
    canBeButton,
  ]);
});

test("an error's note has the cause without the flags, and its message has both", () => {
  const { note, message } = new MazesheetError("no-maze", "None.", { remedies: [byGiving("say where", "range")] });
  expect([note.text, message]).toEqual(["None.", "None. Say where with --range."]);
});
