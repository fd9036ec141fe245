// A score is a sum of features, each times its weight. `npm run fit` finds the weights.

import table from "./weights.json" with { type: "json" };

/** It runs from 0 to about 1. */
export type Feature<Subject> = (subject: Subject) => number | boolean;

export type Weights = Record<string, Record<string, number>>;

/** By model, and then by feature. The fit and the tests put other weights here. */
export const WEIGHTS: Weights = table;

/** From 0 at `from` to 1 at `to`. A share of nothing, which is NaN, gives 0. */
export function ramp(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from))) || 0;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The probability that goes with a logarithm of odds. */
export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** Each feature is declared as evidence for or against, and the fit never gives it a weight of the other sign. */
export class Model<Subject> {
  readonly name: string;
  readonly features: readonly { readonly name: string; readonly sign: number; readonly of: Feature<Subject> }[];

  constructor(name: string, features: Partial<Record<"for" | "against", Record<string, Feature<Subject>>>>) {
    const signed = (side: "for" | "against", sign: number): Model<Subject>["features"] =>
      Object.entries(features[side] ?? {}).map(([feature, of]) => ({ name: feature, sign, of }));
    this.name = name;
    this.features = [...signed("for", 1), ...signed("against", -1)];
  }

  score(subject: Subject): number {
    const weights = WEIGHTS[this.name];
    let total = 0;
    for (const { name, of } of this.features) total += Number(of(subject)) * (weights[name] ?? 0);
    return total;
  }
}
