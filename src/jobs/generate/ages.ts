/** Our own rule of thumb, by the oldest age that each suits. */
const BANDS = [
  { oldest: 5, rooms: 30, difficulty: "easy" },
  { oldest: 7, rooms: 80, difficulty: "easy" },
  { oldest: 9, rooms: 180, difficulty: "medium" },
  { oldest: 12, rooms: 400, difficulty: "hard" },
  { oldest: Number.POSITIVE_INFINITY, rooms: 800, difficulty: "expert" },
] as const;

export function bandOf(age: number): (typeof BANDS)[number] & { readonly index: number } {
  const index = Math.max(
    0,
    BANDS.findIndex(({ oldest }) => age <= oldest),
  );
  return { ...BANDS[index], index };
}
