import type { JSX } from "preact";
import { SWITCH } from "../basics/kinds.js";
import type { OptionSpec, Options, OptionTable } from "../basics/options.js";
import { isGiven, withoutUnneeded } from "../basics/options.js";
import { Check, Select } from "./fields.js";

interface Props<Table extends OptionTable> {
  readonly table: Table;
  readonly value: Options<Table>;
  onChange(value: Options<Table>): void;
}

/** A control for each option of a table that has a label. One shows only while what it needs is on, and no rival of its is. */
export function OptionFields<Table extends OptionTable>({ table, value, onChange }: Props<Table>): JSX.Element {
  const isOffered = ({ label, needs, conflicts = [] }: OptionSpec): boolean =>
    !!label && (!needs || isGiven(value[needs])) && !conflicts.some((rival) => isGiven(value[rival]));
  return (
    <>
      {Object.entries(table)
        .filter(([name, spec]) => isOffered(spec) || (spec.label && isGiven(value[name])))
        .map(([name, spec]) => (
          <OptionField
            key={name}
            spec={spec}
            value={value[name]}
            onChange={(next) => onChange(withoutUnneeded(table, { ...value, [name]: next }))}
          />
        ))}
    </>
  );
}

interface FieldProps {
  readonly spec: OptionSpec;
  readonly value: unknown;
  onChange(value: unknown): void;
}

function OptionField({
  spec: { kind, label = "", usual, repeats, offered = kind.choices?.map(String) },
  value,
  onChange,
}: FieldProps): JSX.Element {
  if (kind === SWITCH) return <Check label={label} value={value === true} onChange={onChange} />;
  if (offered)
    return <Select label={label} value={String(value ?? usual ?? offered[0])} options={offered} onChange={onChange} />;
  return (
    <label class="field">
      {label}
      <input
        key={String(value)}
        type="text"
        defaultValue={[value ?? []].flat().join(", ")}
        placeholder={repeats ? "Cells or labels, with commas" : undefined}
        onChange={({ currentTarget: input }) => {
          const next = kind.take(repeats ? (input.value.match(/[^,;\s]([^,;]*[^,;\s])?/g) ?? []) : input.value, label);
          const isValid = next !== undefined || input.value.trim() === "";
          input.setCustomValidity(isValid ? "" : `It must be ${kind.wanted}.`);
          if (input.reportValidity()) onChange(next);
        }}
      />
    </label>
  );
}
