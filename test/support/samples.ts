/** The size of a sample whose cases are slow. FUZZ_SCALE=10 tries ten times as many. */
export const sampleOf = (count) => count * Number(process.env.FUZZ_SCALE ?? 1);
