import { backtracker } from "./backtracker.js";
import type { Site } from "./site.js";

export const GENERATORS = { backtracker } satisfies Record<string, (site: Site) => void>;

export type GeneratorName = keyof typeof GENERATORS;
export const GENERATOR_NAMES = Object.keys(GENERATORS) as GeneratorName[];
