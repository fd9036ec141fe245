import type { JSX } from "preact";
import type { Order, PuzzleKind } from "../puzzles/kind.js";
import { NumberField, Select } from "./fields.js";

interface Props {
  readonly kind: PuzzleKind;
  readonly order: Order;
  /** Of the size. */
  readonly most: number;
  onChange(order: Order): void;
}

/** The size, the difficulty and, where there is a choice, the stars of the next board. */
export function OrderFields({ kind, order: { size, difficulty, stars }, most, onChange }: Props): JSX.Element {
  const change = (changes: Partial<Order>): void => {
    const next = { size, difficulty, stars, ...changes };
    onChange({ ...next, stars: Math.min(next.stars ?? 1, kind.mostStars(next.size)) });
  };
  const counts = Array.from({ length: kind.mostStars(size) }, (_, at) => at + 1);
  return (
    <div class="pair">
      <NumberField
        label="Size"
        value={size}
        least={kind.sizes.least}
        most={Math.min(most, kind.sizes.most)}
        onChange={(next) => change({ size: next })}
      />
      <Select
        label="Difficulty"
        value={difficulty}
        options={kind.difficulties}
        onChange={(next) => change({ difficulty: next })}
      />
      {counts.length > 1 && (
        <Select
          label="Stars to a row"
          value={stars ?? 1}
          options={counts}
          onChange={(next) => change({ stars: next })}
        />
      )}
    </div>
  );
}
