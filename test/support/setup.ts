import fc from "fast-check";

// A fixed seed keeps a run repeatable. FUZZ_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 2026) });
