import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { hexOf, isBlack, PALETTE, type Rgb } from "../basics/colors.js";
import { capitalised } from "../basics/words.js";

interface Input<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

interface Choice<Value> extends Input<Value> {
  readonly options: readonly Value[];
  nameOf?(value: NoInfer<Value>): string;
}

const plainName = (value: string | number): string => capitalised(String(value));

export function Select<Value extends string | number>({
  label,
  value,
  options,
  nameOf = plainName,
  onChange,
}: Choice<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}>
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Segments<Value extends string | number>({
  label,
  value,
  options,
  nameOf = plainName,
  isDisabled,
  onChange,
}: Choice<Value> & { isDisabled?: boolean }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments" aria-label={label} disabled={isDisabled}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {nameOf(option)}
        </label>
      ))}
    </fieldset>
  );
}

export function NumberField({
  label,
  value,
  least,
  most,
  onChange,
}: Input<number> & { least: number; most: number }): JSX.Element {
  // What is typed counts at once, so that nothing on the page is out of date. Leaving the field shows what counted.
  const type = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    const number = Math.max(least, Math.min(most, Math.round(valueAsNumber)));
    if (!Number.isNaN(number) && number !== value) onChange(number);
  };
  const leave = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    currentTarget.value = String(value);
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={least}
        max={most}
        ref={(input) => keepInStep(input, value)}
        onInput={type}
        onBlur={leave}
      />
    </label>
  );
}

/** Not a bound value, because a page that is animating would undo the typing. */
export function keepInStep(input: HTMLInputElement | null, value: number | string): void {
  if (input && input !== document.activeElement) input.value = String(value);
}

export function TextField({ label, value, hint, onChange }: Input<string> & { hint?: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={hint}
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function SeedField(input: Omit<Input<string>, "label">): JSX.Element {
  return (
    <div>
      <TextField label="Seed" hint="A new one" {...input} />
      <p class="quiet">Any word or number. The same seed always gives the same puzzles.</p>
    </div>
  );
}

export function TextBox({ label, value, hint, onChange }: Input<string> & { hint?: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        rows={3}
        value={value}
        placeholder={hint}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** Whether something is typed into, and so has its own paste and undo. */
export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input[type=text], input[type=number], textarea");
}

export function Check({ label, value, onChange }: Input<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  accept,
  isCamera,
  isMany,
  onChoose,
}: {
  label: string;
  accept?: string;
  /** A phone then takes a photo. */
  isCamera?: boolean;
  isMany?: boolean;
  onChoose(file: File, all: File[]): void;
}): JSX.Element {
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) onChoose(currentTarget.files[0], [...currentTarget.files]);
    // The same file can then be chosen again.
    currentTarget.value = "";
  };
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        accept={accept}
        multiple={isMany}
        capture={isCamera ? "environment" : undefined}
        onChange={choose}
      />
    </label>
  );
}

export function Swatch({ color }: { color: string }): JSX.Element {
  return <span class="swatch" style={{ background: color }} />;
}

/** The value is a ColorIndex. */
export function ColorPicker({
  label,
  value,
  onChange,
  isBarred = isBlack,
}: Input<number> & { isBarred?(color: Rgb): boolean }): JSX.Element {
  const name = useId();
  return (
    <details>
      <summary>
        {label} <Swatch color={hexOf(PALETTE[value - 1])} /> <span class="quiet">ColorIndex {value}</span>
      </summary>
      <fieldset class="swatches" aria-label={label}>
        {PALETTE.map((color, index) => (
          <label key={`${index + 1}`} style={{ background: hexOf(color) }} title={`ColorIndex ${index + 1}`}>
            <input
              type="radio"
              name={name}
              aria-label={`ColorIndex ${index + 1}`}
              disabled={isBarred(color)}
              checked={value === index + 1}
              onChange={() => onChange(index + 1)}
            />
          </label>
        ))}
      </fieldset>
      <p class="quiet">
        ColorIndex is Excel’s own number for each of these colours.
        {PALETTE.some(isBarred) && " Those that are crossed out would be lost among the maze’s own."}
      </p>
    </details>
  );
}

export function Notice({
  kind = "plain",
  hasRemedies,
  children,
}: {
  kind?: "plain" | "warning" | "error";
  /** Its buttons say too much to stand beside the text. */
  hasRemedies?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`notice ${kind}${hasRemedies ? " remedies" : ""}`} role={kind === "error" ? "alert" : "status"}>
      {children}
    </div>
  );
}

const GLYPHS = {
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M18 5l-9 7 9 7zM6 5v14",
  forward: "M6 5l9 7-9 7zM18 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
};

export function IconButton({
  icon,
  label,
  isPrimary,
  onClick,
}: {
  icon: keyof typeof GLYPHS;
  label: string;
  isPrimary?: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "icon primary" : "icon"}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLYPHS[icon]} />
      </svg>
    </button>
  );
}

/** With no `onClick` it is disabled, but keeps the keyboard's focus, which a disabled button would drop. */
export function SteadyButton({ onClick, children }: { onClick?(): void; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" aria-disabled={!onClick} onClick={onClick}>
      {children}
    </button>
  );
}
