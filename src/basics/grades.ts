// Of mazes and of boards alike.
export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];
