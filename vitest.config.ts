import { defineConfig } from "vitest/config";

const E2E = "test/**/*.e2e.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default of a second would make a speed test of every wait.
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: "100%",
    // The canvas package then knows only the fonts that it is given, so no test can depend on the machine's.
    env: { DISABLE_SYSTEM_FONTS_LOAD: "1" },
    projects: [
      // Files that share a worker share its compiled code too, which saves a fifth of the time.
      { extends: true, test: { name: "behaviour", include: ["test/**/*.test.ts"], exclude: [E2E], isolate: false } },
      { extends: true, test: { name: "e2e", include: [E2E] } },
      { extends: true, test: { name: "measure", include: ["test/measure/*.measure.ts"], testTimeout: 0 } },
    ],
  },
});
