import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const cleanUps = new Set<() => unknown>();

async function leave(signal: NodeJS.Signals): Promise<never> {
  await Promise.allSettled([...cleanUps].map(async (cleanUp) => cleanUp()));
  process.exit(128 + constants.signals[signal]);
}

/**
 * Runs `cleanUp` if Ctrl-C ends the command, until the returned function is called. At other times no handler
 * is set, because one would have to wait for a long search to finish.
 */
export function onInterrupt(cleanUp: () => unknown): () => void {
  if (cleanUps.size === 0) for (const signal of SIGNALS) process.on(signal, leave);
  cleanUps.add(cleanUp);
  return () => {
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) for (const signal of SIGNALS) process.off(signal, leave);
  };
}
