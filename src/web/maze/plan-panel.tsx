import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { listed } from "../../basics/words.js";
import type { ListColumn } from "../../jobs/lists/find-lists.js";
import { addressAt, type DrawnMaze, type PlaceName } from "../../map/drawn-maze.js";
import { labelKey } from "../../map/labels.js";
import { Check, keepInStep, Select } from "../../ui/fields.js";
import type { ShownPlan } from "../worker/plan-jobs.js";
import { namesPlaces, PLAN_TASKS, type PlanChoices, type PlanTask, type Settled } from "./plan-choices.js";

interface Props {
  readonly plan: ShownPlan;
  readonly drawn: DrawnMaze;
  readonly choices: Settled;
  choose(changes: PlanChoices): void;
}

const FACES = { "": "Any side", "east,west": "Left and right", "north,south": "Top and bottom" };
const NONE = "";

/** The controls that say what is asked of a plan. */
export function PlanPanel({ plan, drawn, choices, choose }: Props): JSX.Element {
  const { columns, floors } = plan;
  const { task } = choices;
  const names = useId();
  const lists = columns.filter(namesPlaces);
  const pairs = columns.filter(({ withNext }) => withNext);
  const isOffered = { tour: lists.length > 0, pairs: pairs.length > 0, route: true, distances: true };
  const columnAt = (range: string): ListColumn | undefined => columns.find((column) => column.range === range);
  const titleOf = (column: ListColumn | undefined): string => `${column?.sheet}: ${column?.heading}`;
  const beside = columns.filter(
    ({ sheet, range }) => sheet === columnAt(choices.stops)?.sheet && range !== choices.stops,
  );
  const placeField = (role: "start" | "end", label: string, hint: string): JSX.Element => (
    <PlaceField
      label={label}
      hint={hint}
      list={names}
      names={plan.names}
      text={textOf(choices[role], drawn)}
      onChange={(name) => choose({ [role]: name })}
    />
  );
  return (
    <>
      <Select
        label="Find"
        value={task}
        options={(Object.keys(PLAN_TASKS) as PlanTask[]).filter((name) => isOffered[name])}
        nameOf={(name) => PLAN_TASKS[name]}
        onChange={(next) => choose({ task: next })}
      />
      {task === "tour" && (
        <div class="pair">
          <Select
            label="Stops"
            value={choices.stops}
            options={lists.map(({ range }) => range)}
            nameOf={(range) => titleOf(columnAt(range))}
            onChange={(stops) => choose({ stops, by: undefined })}
          />
          <Select
            label="A tour for each"
            value={choices.by}
            options={[NONE, ...beside.map(({ range }) => range)]}
            nameOf={(range) => columnAt(range)?.heading ?? "Just one tour"}
            onChange={(by) => choose({ by })}
          />
        </div>
      )}
      {task === "pairs" && (
        <Select
          label="Trips"
          value={choices.trips}
          options={pairs.map(({ withNext }) => withNext as string)}
          nameOf={(range) => {
            const at = columns.findIndex(({ withNext }) => withNext === range);
            return `${titleOf(columns[at])} and ${columns[at + 1].heading}`;
          }}
          onChange={(trips) => choose({ trips })}
        />
      )}
      {task !== "pairs" && (
        <div class="pair">
          {placeField("start", "Start at", "Search, or click")}
          {task === "distances" ? (
            <TypedField
              label="Mark beyond"
              hint="No limit"
              text={choices.beyond}
              onChange={(beyond) => choose({ beyond })}
            />
          ) : (
            placeField("end", "End at", task === "tour" ? "The start" : "Search, or click")
          )}
        </div>
      )}
      <datalist id={names}>
        {plan.names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class="pair">
        <Select
          label="Racks open to"
          value={choices.faces}
          options={Object.keys(FACES)}
          nameOf={(faces) => FACES[faces as keyof typeof FACES]}
          onChange={(faces) => choose({ faces })}
        />
        <TypedField
          label="A cell is"
          hint="1.2 m, or 4 ft"
          text={choices.scale}
          onChange={(scale) => choose({ scale })}
        />
      </div>
      {floors.length > 0 && (
        <Check
          label={`Join ${listed(floors)} by their stairs`}
          value={!choices.isOneFloor}
          onChange={(isJoined) => choose({ isOneFloor: !isJoined, start: undefined, end: undefined })}
        />
      )}
    </>
  );
}

function textOf(place: PlaceName, { placed }: DrawnMaze): string {
  return typeof place === "string" ? place : addressAt(placed, placed.maze.grid.cellAt(...place));
}

interface FieldProps {
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  onChange(text: string): void;
}

/** What is typed counts once the field is left, or Enter is pressed. */
function TypedField({
  label,
  hint,
  text,
  onChange,
  ...more
}: FieldProps & { list?: string; onInput?(event: { currentTarget: HTMLInputElement }): void }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        {...more}
        type="text"
        placeholder={hint}
        autocomplete="off"
        ref={(input) => keepInStep(input, text)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** A search box, in which a whole name counts at once. */
function PlaceField({ names, ...field }: FieldProps & { list: string; names: readonly string[] }): JSX.Element {
  const type = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    const name = names.find((candidate) => labelKey(candidate) === labelKey(value));
    if (name !== undefined) field.onChange(name);
  };
  return <TypedField {...field} onInput={type} />;
}
