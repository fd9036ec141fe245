import type { JSX } from "preact";
import type { Corrections } from "../jobs/reading/correct.js";
import { Check, Select } from "./fields.js";

interface Props {
  /** Of the workbook, in their order. */
  readonly sheets: readonly string[];
  readonly corrections: Corrections;
  /** What stairs may look like, each with its name. */
  readonly looks: ReadonlyMap<string, string>;
  onChange(storeys: Corrections["storeys"]): void;
}

/** Which sheets are the floors of one maze, and what joins them. */
export function FloorFields({ sheets, corrections: { sheet, storeys }, looks, onChange }: Props): JSX.Element {
  const { floors = [], stairs = [] } = storeys ?? {};
  const toggle = (name: string, isOn: boolean): void => {
    const next = sheets.filter((each) => each === sheet || (each === name ? isOn : floors.includes(each)));
    onChange(next.length > 1 ? { floors: next, stairs } : undefined);
  };
  return (
    <details open={storeys && true}>
      <summary>Floors</summary>
      <div class="stack">
        <p class="quiet">Tick the other floors of this maze. Stairs join cells that have one address on two floors.</p>
        {sheets
          .filter((name) => name !== sheet)
          .map((name) => (
            <Check key={name} label={name} value={floors.includes(name)} onChange={(isOn) => toggle(name, isOn)} />
          ))}
        {storeys && (
          <Select
            label="Stairs"
            value={stairs[0] ?? ""}
            options={[...new Set(["", ...looks.keys(), ...stairs])]}
            nameOf={(look) => (look === "" ? "Choose their look" : (looks.get(look) ?? look))}
            onChange={(look) => onChange({ floors, stairs: look === "" ? [] : [look] })}
          />
        )}
      </div>
    </details>
  );
}
