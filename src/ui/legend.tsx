import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { distinctName } from "../basics/color-names.js";
import { tryColor } from "../basics/colors.js";
import { isGiven } from "../basics/options.js";
import { capitalised, counted } from "../basics/words.js";
import { type Corrections, withLookAs } from "../jobs/reading/correct.js";
import { keyFor, looksUsedAs, USES, USUAL_PRICE, type Use } from "../jobs/reading/uses.js";
import { RULE_OPTIONS } from "../map/rules/index.js";
import type { LegendEntry } from "../read/legend.js";
import { waysOf } from "../sheet/arrows.js";
import { priceIn } from "../sheet/looks.js";
import { Check, Select, Swatch } from "./fields.js";
import { OptionFields } from "./option-fields.js";

export interface LegendProps {
  readonly legend: readonly LegendEntry[];
  /** Whether borders are walls, where there are any. */
  readonly hasBorderWalls?: boolean;
  readonly corrections: Corrections;
  /** False when the corrections leave no maze, and so no look has a role. */
  readonly isRead: boolean;
  correct(changes: (before: Corrections) => Corrections): void;
}

/** Rows, until the user asks for all of them. */
const MOST_SHOWN = 16;

/** Numbered or lettered cells would fill the legend with values that each stand for one cell. */
function worthShowing(legend: readonly LegendEntry[]): LegendEntry[] {
  const isCrowded = legend.length > MOST_SHOWN / 2;
  const plain = legend.filter(
    ({ role, kind, cells }) => !((isCrowded || role === "start" || role === "end") && kind === "value" && cells === 1),
  );
  return plain.filter(({ kind }) => plain.filter((other) => other.kind === kind).length > 1).slice(0, MOST_SHOWN);
}

/** The colours and values of a maze, each with the part that it plays. */
export function Legend(props: LegendProps): JSX.Element | null {
  const { legend, hasBorderWalls, corrections, correct } = props;
  const [isWhole, setIsWhole] = useState(false);
  const [isMovingShown, setIsMovingShown] = useState(false);
  // It opens when a remedy sets a way of moving, and stays open when the last is switched off.
  if (isGiven(corrections.moving) && !isMovingShown) setIsMovingShown(true);
  const usual = worthShowing(legend);
  const isUsed = ({ look }: LegendEntry): boolean => corrections.uses?.some((entry) => entry.look === look) ?? false;
  const shown = legend.filter((entry) => isWhole || usual.includes(entry) || isUsed(entry));
  const colors = legend.flatMap(({ color }) => tryColor(color ?? "") ?? []);
  const nameOf = (look: string): string => {
    const { color, name = look } = legend.find((entry) => entry.look === look) ?? {};
    return color ? distinctName(tryColor(color) as number, colors) : name;
  };
  const floorValues = legend.filter(({ kind, role }) => kind === "value" && role !== "wall").map(({ look }) => look);
  const switches = [
    ["arrows", "Arrows are one-way", floorValues.some(waysOf)],
    [
      "numbersArePrices",
      "A number in a cell is its price",
      floorValues.filter((look) => priceIn(look) !== undefined).length > 1,
    ],
  ] as const;
  if (legend.length === 0 && hasBorderWalls === undefined) return null;
  return (
    <>
      <ul class="legend" aria-label="What each colour and value is">
        {hasBorderWalls !== undefined && (
          <li>
            <span class="name">borders</span>
            <WallOrFloor {...props} look="borders" name="borders" role={hasBorderWalls ? "wall" : "floor"} />
          </li>
        )}
        {shown.map((entry) => (
          <Row key={`${entry.kind} ${entry.look}`} {...props} entry={entry} nameOf={nameOf} />
        ))}
      </ul>
      {(isWhole || shown.length < legend.length) && (
        <Check label="Show every colour and value" value={isWhole} onChange={setIsWhole} />
      )}
      {switches.map(
        ([name, label, isOffered]) =>
          (isOffered || corrections[name]) && (
            <Check
              key={name}
              label={label}
              value={corrections[name] ?? false}
              onChange={(isOn) => correct((before) => ({ ...before, [name]: isOn }))}
            />
          ),
      )}
      <details open={isMovingShown}>
        <summary>Ways of moving</summary>
        <div class="stack">
          <OptionFields
            table={RULE_OPTIONS}
            value={corrections.moving ?? {}}
            onChange={(moving) => correct((before) => ({ ...before, moving }))}
          />
        </div>
      </details>
    </>
  );
}

function WallOrFloor({
  look,
  name,
  role,
  isRead,
  correct,
}: LegendProps & { look: string; name: string; role: string }): JSX.Element {
  return (
    <>
      {(["wall", "floor"] as const).map((part) => (
        <button
          key={part}
          type="button"
          aria-label={`${name} is ${part}`}
          aria-pressed={isRead && role === part}
          onClick={() => correct((before) => withLookAs(before, look, part))}
        >
          {capitalised(part)}
        </button>
      ))}
    </>
  );
}

function Row({
  entry,
  nameOf,
  ...props
}: LegendProps & { entry: LegendEntry; nameOf(look: string): string }): JSX.Element {
  const { corrections, correct } = props;
  const { look, kind, color, cells, role } = entry;
  const name = nameOf(look);
  const chosenUse = corrections.uses?.find((use) => use.look === look);
  const part = chosenUse?.use ?? USES.find((use) => use === role);
  const make = (use: Omit<Use, "look">): void => correct((before) => withLookAs(before, look, use));
  const key = chosenUse?.use === "door" ? keyFor(corrections, chosenUse) : undefined;
  return (
    <li>
      {kind === "fill" && <Swatch color={color ?? "transparent"} />}
      <span class="name">
        {name} <span class="quiet">{role === "mixed" ? "some of each" : counted(cells, "cell")}</span>
      </span>
      <WallOrFloor {...props} look={look} name={name} role={part ?? role} />
      <select
        class={part && "chosen"}
        aria-label={`Something else that ${name} is`}
        value={part ?? ""}
        onChange={({ currentTarget }) => make({ use: currentTarget.value as Use["use"] })}
      >
        <option value="" disabled>
          Other
        </option>
        {USES.map((use) => (
          <option key={use} value={use}>
            {capitalised(use)}
          </option>
        ))}
      </select>
      {chosenUse?.use === "price" && (
        <label class="field">
          {`Price of ${name}`}
          <input
            type="number"
            min={0}
            step="any"
            defaultValue={chosenUse.price ?? USUAL_PRICE}
            onChange={({ currentTarget }) => {
              if (currentTarget.valueAsNumber >= 0) make({ use: "price", price: currentTarget.valueAsNumber });
              else currentTarget.value = String(chosenUse.price ?? USUAL_PRICE);
            }}
          />
        </label>
      )}
      {key !== undefined && (
        <Select
          label={`Key for ${name}`}
          value={key}
          options={looksUsedAs(corrections, "key")}
          nameOf={nameOf}
          onChange={(next) => make({ use: "door", key: next })}
        />
      )}
    </li>
  );
}
