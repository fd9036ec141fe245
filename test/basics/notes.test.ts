import { expect, test } from "vitest";
import { MazesheetError } from "../../src/basics/errors.js";
import { byGiving, noteText } from "../../src/basics/notes.js";
import { commandText } from "../../src/cli/flags.js";
import { canFollow } from "../../src/jobs/reading/remedies.js";

test.each([
  [
    byGiving("say where", "start", "floors"),
    "Say where with --start and --floor.",
    'Say where with "start" and "floors".',
    false,
  ],
  [
    { action: "take these", options: { wall: ["#", "dark"], cutCorners: true } },
    'Take these with --wall "#" --wall dark --cut-corners.',
    'Take these with { wall: ["#","dark"], cutCorners: true }.',
    true,
  ],
  [
    { action: "go on", options: { animate: false } },
    "Leave out --animate to go on.",
    'Leave out "animate" to go on.',
    false,
  ],
  [{ action: "look", command: "inspect" }, 'Look with "mazesheet inspect".', "", false],
  [{ action: "get there", command: "solve" }, 'Get there with "mazesheet solve".', "Use solve to get there.", false],
])("each front end words a remedy in its own terms (%#)", (remedy, inCommand, inLibrary, isButton) => {
  const note = { code: "no-maze", text: "Hm.", remedies: [remedy] };
  expect([commandText(note), noteText(note), canFollow(remedy)]).toEqual([
    `Hm. ${inCommand}`,
    `Hm. ${inLibrary}`.trim(),
    isButton,
  ]);
});

test("an error's note has the cause alone, and its message has the way out too", () => {
  const { note, message } = new MazesheetError("no-maze", "None.", { remedies: [byGiving("say where", "range")] });
  expect([note.text, message]).toEqual(["None.", 'None. Say where with "range".']);
});
