import { spawnSync } from "node:child_process";

const REPORTER = new URL("report-usage.cjs", import.meta.url).pathname;

/** The least milliseconds of several runs in this process, and the last result. */
export function timed(work, runs = 5) {
  let [least, result] = [Number.POSITIVE_INFINITY];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    result = work();
    least = Math.min(least, performance.now() - started);
  }
  return { ms: least, result };
}

/** The least wall and CPU milliseconds, and the most memory, of several runs of a whole Node process, in a bare environment. */
export function ran(args, cwd, runs = 3) {
  const all = Array.from({ length: runs }, () => {
    const { ms, result } = timed(
      () =>
        spawnSync(process.execPath, ["-r", REPORTER, ...args], {
          cwd,
          env: { PATH: process.env.PATH },
          maxBuffer: 1 << 30,
          stdio: ["ignore", "pipe", "inherit", "pipe"],
        }),
      1,
    );
    if (result.status !== 0) throw new Error(`node ${args.join(" ")} failed`);
    return { ms, stdout: String(result.stdout), ...JSON.parse(result.output[3]) };
  });
  const of = (pick, key) => pick(...all.map((run) => run[key]));
  return { ms: of(Math.min, "ms"), cpu: of(Math.min, "cpu"), mb: of(Math.max, "mb"), stdout: all[0].stdout };
}

export function time(ms) {
  if (ms < 0.1) return `${(1000 * ms).toFixed(1)} µs`;
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

export function printTable(heading, rows) {
  console.log(
    `\n${[heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`,
  );
}

export function ratio(times) {
  return `${times.toFixed(1)}x`;
}
