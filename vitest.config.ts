import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 120_000,
    // The default of a second would make a speed test of every wait.
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: "100%",
  },
});
