import { MazesheetError } from "../../basics/errors.js";
import { checkCellCount } from "../../basics/limits.js";
import { byGiving } from "../../basics/notes.js";
import { type Area, cellCount, contains, grown, heightOf, overlap, rangeOf, WHOLE_SHEET, widthOf } from "../address.js";
import { type Sheet, withArea } from "../sheet.js";
import { NO_BORDERS } from "../style.js";
import { Formula, SHEET_STEPS, type Surroundings } from "./formula.js";
import { anchorSpot, type Rule } from "./rule.js";
import { scaleFills } from "./scale.js";
import { FormulaError, Unsupported } from "./values.js";

/** What the rules so far have done to a cell. */
interface Effect extends Pick<Rule, "fill" | "borders"> {
  readonly isStopped?: boolean;
  /** It comes from a rule on whole rows or columns, so on a blank cell it is background. */
  readonly isVast?: boolean;
}

/** An area that rules may reach, with the id of each cell's effect. */
interface Patch {
  readonly area: Area;
  readonly effects: Uint16Array;
}

/** A rule over more cells than this is taken to mean "everywhere". */
const VAST_CELLS = 250_000;
/** Fewer than a style's 16 bits can number. */
const MOST_IDS = 65_000;
/** Rules times the cells that they are tried on. Past it a rule is left out, with a warning. */
const WORK_LIMIT = 300_000_000;

/** Unlike `??`, it keeps a null, which is a rule taking something away. */
function ifSet<Value>(first: Value | undefined, otherwise: Value): Value {
  return first === undefined ? otherwise : first;
}

function isVast(area: Area): boolean {
  return cellCount(area) > VAST_CELLS || widthOf(area) === widthOf(WHOLE_SHEET);
}

/** Gives each cell the fill and borders that its conditional formats show. The first rule has priority. */
export async function applyRules(sheet: Sheet, rules: readonly Rule[], surroundings: Surroundings): Promise<void> {
  const reach = [
    ...sheet.usedAreas().map((area) => overlap(grown(area, 1), WHOLE_SHEET) as Area),
    ...rules.flatMap(({ areas }) => areas.filter((area) => !isVast(area))),
  ].reduce<Area[]>(withArea, []);
  checkCellCount(
    Math.ceil(reach.reduce((sum, area) => sum + cellCount(area), 0) / 1.1),
    1,
    `What the conditional formats of "${sheet.name}" cover`,
  );
  const painter = new Painter(sheet, reach);
  const budget = { steps: SHEET_STEPS };
  const unread: Area[] = [];
  for (const rule of rules) {
    try {
      await painter.apply(rule, new Formula(sheet, surroundings, budget));
    } catch (error) {
      if (!(error instanceof Unsupported || error instanceof FormulaError)) throw error;
      const name = rule.formula === undefined ? rule.kind : `=${rule.formula.slice(0, 80)}`;
      const cause = error instanceof Unsupported ? error.message : "an error value";
      sheet.notes.push({
        code: "rule-left-out",
        cells: rule.areas.map(rangeOf),
        text: `The conditional format "${name}" on ${rangeOf(rule.areas[0])} was left out, because it uses ${cause}.`,
        remedies: [byGiving("name the value of any walls that it draws", "wall")],
      });
      unread.push(...rule.areas);
    }
  }
  painter.restyle();
  sheet.mayHideFills = ({ row, column }) =>
    sheet.styles[sheet.styleIdAt(row, column)].isConditional === true ||
    unread.some((area) => contains(area, row, column));
}

class Painter {
  private readonly sheet: Sheet;
  private readonly patches: Patch[];
  private readonly effects: Effect[] = [{}];
  private work = 0;

  constructor(sheet: Sheet, areas: readonly Area[]) {
    this.sheet = sheet;
    this.patches = areas.map((area) => ({ area, effects: new Uint16Array(cellCount(area)) }));
  }

  async apply(rule: Rule, formula: Formula): Promise<void> {
    const parts = this.patches.flatMap((patch) =>
      rule.areas.flatMap((whole) => {
        const area = overlap(whole, patch.area);
        return area ? { patch, area, isVast: isVast(whole) } : [];
      }),
    );
    this.work += parts.reduce((sum, { area }) => sum + cellCount(area), 0);
    if (this.work > WORK_LIMIT) throw new Unsupported("more cells than we have time to read");
    const outcomeAt = await this.outcomes(
      rule,
      parts.map(({ area }) => area),
      formula,
    );
    // Every cell is tried before any is changed, so that a rule which fails half way leaves no mark.
    const results = parts.map(({ area }) => {
      const result = new Int32Array(cellCount(area));
      for (let row = area.top, index = 0; row <= area.bottom; row++) {
        for (let column = area.left; column <= area.right; column++)
          result[index++] = (outcomeAt(row, column) ?? -1) + 1;
      }
      return result;
    });
    for (const [part, { patch, area, isVast }] of parts.entries()) {
      const next = new Map<number, number>();
      for (const [index, outcome] of results[part].entries()) {
        if (outcome === 0) continue;
        const row = area.top + Math.floor(index / widthOf(area));
        const column = area.left + (index % widthOf(area));
        const at = (row - patch.area.top) * widthOf(patch.area) + column - patch.area.left;
        const key = outcome * MOST_IDS + patch.effects[at];
        if (!next.has(key))
          next.set(key, this.combine(patch.effects[at], rule, rule.scale ? outcome - 1 : rule.fill, isVast));
        patch.effects[at] = next.get(key) as number;
      }
    }
  }

  /** Undefined where the rule does not hold. Elsewhere a scale gives its colour, and any other rule 0. */
  private async outcomes(
    rule: Rule,
    areas: readonly Area[],
    formula: Formula,
  ): Promise<(row: number, column: number) => number | undefined> {
    if (rule.scale) return scaleFills(this.sheet, areas, rule.scale, formula);
    if (rule.formula === undefined) throw new Unsupported("a kind of rule that we do not evaluate");
    const holds = await formula.test(rule.formula, rule.anchor ?? anchorSpot(rule.areas));
    return (row, column) => (holds(row, column) ? 0 : undefined);
  }

  private combine(id: number, rule: Rule, fill: Rule["fill"], isVast: boolean): number {
    const earlier = this.effects[id];
    if (earlier.isStopped) return id;
    this.checkRoom(this.effects.length);
    const borders = NO_BORDERS.map((_, side) => ifSet(earlier.borders?.[side], rule.borders?.[side]));
    return (
      this.effects.push({
        fill: ifSet(earlier.fill, fill),
        borders,
        isStopped: rule.stopsOthers,
        isVast: earlier.isVast ?? isVast,
      }) - 1
    );
  }

  restyle(): void {
    const { sheet } = this;
    const styleIds = new Map<number, number>();
    for (const { area, effects } of this.patches) {
      for (let index = 0; index < heightOf(area) * widthOf(area); index++) {
        if (effects[index] === 0) continue;
        const row = area.top + Math.floor(index / widthOf(area));
        const column = area.left + (index % widthOf(area));
        const baseId = sheet.styleIdAt(row, column);
        const valueId = sheet.valueIdAt(row, column);
        const key = (baseId * MOST_IDS + effects[index]) * 2 + Number(valueId === 0);
        if (!styleIds.has(key)) styleIds.set(key, this.addStyle(baseId, this.effects[effects[index]], valueId === 0));
        sheet.setCell(row, column, styleIds.get(key) as number, valueId);
      }
    }
  }

  private addStyle(baseId: number, { fill, borders, isVast }: Effect, isBlank: boolean): number {
    const { styles } = this.sheet;
    const base = styles[baseId];
    const isBackground = isBlank && isVast === true;
    this.checkRoom(styles.length);
    const shown = base.borders.map((pen, side) => (isBackground && !pen ? null : ifSet(borders?.[side], pen)));
    const isConditional = fill !== undefined;
    return (
      styles.push({
        ...base,
        fill: ifSet(fill, base.fill),
        borders: shown,
        isConditional,
        isBackground: isBackground && isConditional,
      }) - 1
    );
  }

  private checkRoom(ids: number): void {
    if (ids < MOST_IDS) return;
    throw new MazesheetError(
      "too-large",
      `Sheet "${this.sheet.name}" has too many conditional formats. Copy the maze to a sheet of its own.`,
    );
  }
}
