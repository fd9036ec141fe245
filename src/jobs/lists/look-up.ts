// The places that the names of a list stand for.

import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { remembering } from "../../basics/remembering.js";
import { counted } from "../../basics/words.js";
import type { DrawnMaze, PlaceName } from "../../map/drawn-maze.js";
import { type PlaceOptions, Places } from "../../map/places.js";
import type { Place } from "../../maze/space/space.js";
import type { Whereabouts } from "../../read/whereabouts.js";

/** A place, or else a sentence on why a name has none. */
export type Looked = Place | string;

export const isPlace = (looked: Looked): looked is Place => typeof looked !== "string";

export class ListedPlaces {
  /** Knows where the names are that the map lacks. */
  elsewhere?: Whereabouts;
  private readonly places: Places;
  private readonly strays: ReadonlySet<string>;
  private readonly coarserLabel = remembering((name: string) => this.places.coarserLabel(name));
  private readonly byCells = new Map<string, Place>();

  /** `names` are all of the list's, which tell whether F15 is a label or an address. */
  constructor(drawn: DrawnMaze, options: PlaceOptions, names: readonly PlaceName[]) {
    this.places = new Places(drawn, options);
    this.strays = this.places.strayAddresses(names.filter((name) => typeof name === "string"));
  }

  /** `role` is what a sentence calls it. Names of the same cells give the same object. */
  lookUp(name: PlaceName, role: string): Looked {
    const looked =
      typeof name === "string" ? this.namedOnce(role)(name) : this.tried(() => this.places.find(name, role));
    return isPlace(looked) || typeof name !== "string" ? looked : looked + (this.elsewhere?.sentenceOn(name) ?? "");
  }

  /** Whether a name that is no place looks as if it was meant for one. */
  isSlip(name: string): boolean {
    return this.places.isSlip(name) || this.elsewhere?.sheetOf(name) !== undefined;
  }

  /** What there is to say, once, of the names that were looked up. */
  notesOn(all: readonly PlaceName[]): Note[] {
    const names = [...new Set(all)].filter((name) => typeof name === "string");
    return [...this.places.notes, ...this.aboutShortened(names), ...this.aboutElsewhere(names)];
  }

  private readonly namedOnce = remembering((role: string) =>
    remembering((name: string): Looked => {
      if (name === "") return `The ${role} is missing.`;
      const label = this.coarserLabel(name);
      return label === undefined
        ? this.tried(() => this.places.named(name, role, this.strays.has(name)))
        : this.labelled(role)(label);
    }),
  );

  private readonly labelled = remembering((role: string) =>
    remembering((label: string) => this.tried(() => this.places.named(label, role, true))),
  );

  private tried(find: () => Looked): Looked {
    try {
      const looked = find();
      if (isPlace(looked) && !this.byCells.has(String(looked))) this.byCells.set(String(looked), looked);
      return this.byCells.get(String(looked)) ?? looked;
    } catch (error) {
      if (error instanceof MazesheetError) return error.note.text;
      throw error;
    }
  }

  private aboutShortened(names: readonly string[]): Note[] {
    const [first, ...others] = names.filter((name) => this.coarserLabel(name) !== undefined);
    if (first === undefined) return [];
    const likewise = others.length > 0 ? `, and ${counted(others.length, "more name")} likewise` : "";
    const text = `"${first}" was taken as "${this.coarserLabel(first)}", the label that it begins with${likewise}.`;
    return [{ code: "name-shortened", text }];
  }

  private aboutElsewhere(names: readonly string[]): Note[] {
    const { elsewhere } = this;
    const isMissed = (name: string): boolean =>
      elsewhere?.sheetOf(name) !== undefined && !isPlace(this.lookUp(name, "place"));
    const missed = names.filter(isMissed);
    const remedy = missed.length > 0 && elsewhere?.remedyFor(missed[0]);
    if (!elsewhere || !remedy) return [];
    const count = counted(missed.length, "place of the list is", "places of the list are");
    const text = `${count} not on the plan that was read, such as "${missed[0]}".${elsewhere.sentenceOn(missed[0])}`;
    return [{ code: "places-elsewhere", text, remedies: [remedy] }];
  }
}
