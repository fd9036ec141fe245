import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, scratchFolder } from "../support/command.js";
import { findProgram } from "../support/programs.js";

const cwd = scratchFolder();
const tmux = findProgram("tmux");
describe.skipIf(!tmux)("in a terminal", () => {
  const send = (...args) => String(spawnSync(tmux, ["-u", "-S", join(cwd, "tmux"), ...args], { cwd }).stdout);

  test("a maze larger than the window plays in view, and Ctrl-C gives the screen back", async () => {
    const state = () => send("display", "-p", "#{alternate_on} #{cursor_flag}").trim();
    send("new-session", "-d", "-x", "60", "-y", "16", "sh");
    try {
      send("send-keys", `'${process.execPath}' '${COMMAND}' generate --size 40x60 --animate --speed 50`, "Enter");
      await expect.poll(() => send("capture-pane", "-p")).toMatch(/●.*on the stack/s);
      expect(state()).toBe("1 0");
      send("send-keys", "C-c");
      await expect.poll(state).toBe("0 1");
    } finally {
      send("kill-server");
    }
  });
});
