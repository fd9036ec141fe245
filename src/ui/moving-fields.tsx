import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isGiven } from "../basics/options.js";
import { MOVING_OPTIONS, type Moving } from "../jobs/reading/moving.js";
import { OptionFields } from "./option-fields.js";

export function MovingFields({ value = {}, onChange }: { value?: Moving; onChange(value: Moving): void }): JSX.Element {
  const [isShown, setIsShown] = useState(false);
  // It opens when something else sets a way of moving, and stays open when the last is switched off.
  if (isGiven(value) && !isShown) setIsShown(true);
  return (
    <details open={isShown}>
      <summary>Ways of moving, and stops</summary>
      <div class="stack">
        <OptionFields table={MOVING_OPTIONS} value={value} onChange={onChange} />
      </div>
    </details>
  );
}
