/** Twice a variable's number, plus 1 for its negation. Variable 0 is always true. */
export type Literal = number;
export const TRUE = 0;
export const FALSE = 1;

const NO_REASON = -1;
/** A clause in the arena: its length, its glue (0 for one that was given), and then its literals. */
const HEADER = 2;
/** The search begins afresh after this many conflicts, keeping what it has learnt. */
const RESTART_CONFLICTS = 50;
/** After this many conflicts, the least useful learnt clauses are first dropped. */
const FIRST_TIDYING = 2000;
/** A learnt clause that spans no more levels of decision than this is never dropped. */
const KEPT_GLUE = 3;

/**
 * A small clause-learning solver: two watched literals, first-UIP learning, a move-to-front choice of variable, and
 * saved phases. MiniSat's JavaScript build takes ten times as long on the boards of a daily puzzle.
 */
export class Sat {
  conflicts = 0;
  private count = 1;
  private arena: number[] = [];
  private learnt: number[] = [];
  private readonly units: Literal[] = [TRUE];
  /** By literal: pairs of a clause that watches it, and another literal of that clause. */
  private readonly watches: number[][] = [[], []];
  /** By literal: 1 for true, -1 for false. */
  private values = new Int8Array(0);
  private levels = new Int32Array(0);
  private reasons = new Int32Array(0);
  private phases = new Uint8Array(0);
  private isSeen = new Uint8Array(0);
  // The variables as a linked list, the one last in a conflict at its head. None after `cursor` is unassigned.
  private before = new Int32Array(0);
  private after = new Int32Array(0);
  private stamps = new Float64Array(0);
  private head = 0;
  private cursor = 0;
  private trail = new Int32Array(0);
  private assigned = 0;
  private propagated = 0;
  private readonly levelStarts: number[] = [];

  variable(): Literal {
    this.watches.push([], []);
    return 2 * this.count++;
  }

  add(...literals: Literal[]): void {
    if (literals.includes(TRUE)) return;
    const open = literals.includes(FALSE) ? literals.filter((literal) => literal !== FALSE) : literals;
    if (open.length < 2) this.units.push(open[0] ?? FALSE);
    else this.attach(open, 0);
  }

  isTrue(literal: Literal): boolean {
    return this.values[literal] > 0;
  }

  /** Undefined when it has had `mostConflicts` in all. The `first` variables are tried first, and as given. */
  solve(mostConflicts: number, first: readonly Literal[] = []): boolean | undefined {
    this.reset(first);
    for (const unit of this.units) {
      if (this.values[unit] < 0) return false;
      if (this.values[unit] === 0) this.assign(unit, NO_REASON);
    }
    for (let restartAt = this.conflicts + RESTART_CONFLICTS, tidyAt = FIRST_TIDYING; ; ) {
      const conflict = this.propagate();
      if (conflict !== NO_REASON) {
        if (this.levelStarts.length === 0) return false;
        if (++this.conflicts > mostConflicts) return undefined;
        this.learnFrom(conflict);
      } else if (this.conflicts >= restartAt) {
        restartAt = this.conflicts + RESTART_CONFLICTS;
        this.backUpTo(0);
        if (this.learnt.length < tidyAt) continue;
        this.forgetHalf();
        tidyAt += FIRST_TIDYING / 4;
      } else {
        while (this.cursor > 0 && this.values[2 * this.cursor] !== 0) this.cursor = this.before[this.cursor];
        if (this.cursor === 0) return true;
        this.levelStarts.push(this.assigned);
        this.assign(2 * this.cursor + this.phases[this.cursor], NO_REASON);
      }
    }
  }

  private reset(first: readonly Literal[]): void {
    const { count } = this;
    this.values = new Int8Array(2 * count);
    this.assigned = this.propagated = this.levelStarts.length = 0;
    if (this.trail.length === 0) {
      [this.levels, this.reasons, this.trail] = [0, 0, 0].map(() => new Int32Array(count));
      this.before = new Int32Array(count).map((_, variable) => variable - 1);
      this.after = this.before.map((earlier) => earlier + 2);
      this.stamps = new Float64Array(this.after);
      this.phases = new Uint8Array(count).fill(1);
      this.isSeen = new Uint8Array(count);
      this.head = count - 1;
    }
    for (const literal of first) {
      this.moveToFront(literal >> 1);
      this.phases[literal >> 1] = literal & 1;
    }
    this.cursor = this.head;
  }

  private attach(literals: readonly Literal[], glue: number): number {
    const clause = this.arena.length;
    this.arena.push(literals.length, glue);
    for (const literal of literals) this.arena.push(literal);
    this.watches[literals[0]].push(clause, literals[1]);
    this.watches[literals[1]].push(clause, literals[0]);
    if (glue > 0) this.learnt.push(clause);
    return clause;
  }

  private assign(literal: Literal, reason: number): void {
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.levels[literal >> 1] = this.levelStarts.length;
    this.reasons[literal >> 1] = reason;
    this.trail[this.assigned++] = literal;
  }

  /** The clause that has become false, if any. */
  private propagate(): number {
    const { arena, values, watches } = this;
    while (this.propagated < this.assigned) {
      const lost = this.trail[this.propagated++] ^ 1;
      const list = watches[lost];
      for (let at = 0; at < list.length; at += 2) {
        if (values[list[at + 1]] > 0) continue;
        const clause = list[at];
        const start = clause + HEADER;
        const other = arena[start] ^ arena[start + 1] ^ lost;
        list[at + 1] = other;
        if (values[other] > 0) continue;
        const end = start + arena[clause];
        let spare = start + 2;
        while (spare < end && values[arena[spare]] < 0) spare++;
        if (spare === end) {
          if (values[other] < 0) return clause;
          this.assign(other, clause);
          continue;
        }
        arena[start] = other;
        arena[start + 1] = arena[spare];
        arena[spare] = lost;
        watches[arena[start + 1]].push(clause, other);
        list[at + 1] = list[list.length - 1];
        list[at] = list[list.length - 2];
        list.pop();
        list.pop();
        at -= 2;
      }
    }
    return NO_REASON;
  }

  private learnFrom(conflict: number): void {
    const { arena, levels, isSeen, trail, reasons, stamps } = this;
    const earlier: Literal[] = [];
    const met: number[] = [];
    let clause = conflict;
    let pending = 0;
    let at = this.assigned;
    do {
      for (let place = clause + HEADER; place < clause + HEADER + arena[clause]; place++) {
        const variable = arena[place] >> 1;
        if (isSeen[variable] || levels[variable] === 0) continue;
        isSeen[variable] = 1;
        met.push(variable);
        if (levels[variable] === this.levelStarts.length) pending++;
        else earlier.push(arena[place]);
      }
      do at--;
      while (!isSeen[trail[at] >> 1]);
      clause = reasons[trail[at] >> 1];
    } while (--pending > 0);
    const implied: number[] = [];
    const needed = earlier.filter((literal) => !this.isImplied(literal >> 1, implied, 0));
    needed.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    const glue = 1 + new Set(needed.map((literal) => levels[literal >> 1])).size;
    for (const variable of implied) isSeen[variable] = 0;
    for (const variable of met.sort((a, b) => stamps[a] - stamps[b])) {
      isSeen[variable] = 0;
      this.moveToFront(variable);
    }
    const asserted = trail[at] ^ 1;
    this.backUpTo(needed.length > 0 ? levels[needed[0] >> 1] : 0);
    if (needed.length === 0) this.units.push(asserted);
    this.assign(asserted, needed.length > 0 ? this.attach([asserted, ...needed], glue) : NO_REASON);
  }

  /** Whether the other literals of the clause being learnt account for this one. */
  private isImplied(variable: number, marked: number[], depth: number): boolean {
    const { arena, isSeen } = this;
    const clause = this.reasons[variable];
    if (clause === NO_REASON || depth > 12) return false;
    for (let place = clause + HEADER; place < clause + HEADER + arena[clause]; place++) {
      const other = arena[place] >> 1;
      if (other === variable || this.levels[other] === 0 || isSeen[other] === 1) continue;
      if (isSeen[other] === 2) return false;
      isSeen[other] = this.isImplied(other, marked, depth + 1) ? 1 : 2;
      marked.push(other);
      if (isSeen[other] === 2) return false;
    }
    return true;
  }

  private moveToFront(variable: number): void {
    const { before, after, stamps, head } = this;
    if (variable === head || variable === 0) return;
    after[before[variable]] = after[variable];
    before[after[variable]] = before[variable];
    before[variable] = head;
    after[head] = variable;
    stamps[variable] = stamps[head] + 1;
    this.head = variable;
  }

  private backUpTo(level: number): void {
    while (this.assigned > (this.levelStarts[level] ?? this.assigned)) {
      const literal = this.trail[--this.assigned];
      this.values[literal] = this.values[literal ^ 1] = 0;
      this.phases[literal >> 1] = literal & 1;
    }
    this.levelStarts.length = level;
    this.propagated = this.assigned;
    this.cursor = this.head;
  }

  /** Drops the learnt clauses that span the most levels. Nothing is assigned but by the given clauses. */
  private forgetHalf(): void {
    const { arena, learnt } = this;
    const worst = learnt.toSorted((a, b) => arena[b + 1] - arena[a + 1] || a - b).slice(0, learnt.length / 2);
    const dropped = new Set(worst.filter((clause) => arena[clause + 1] > KEPT_GLUE));
    this.arena = [];
    this.learnt = [];
    for (const list of this.watches) list.length = 0;
    for (let clause = 0; clause < arena.length; clause += HEADER + arena[clause])
      if (!dropped.has(clause))
        this.attach(arena.slice(clause + HEADER, clause + HEADER + arena[clause]), arena[clause + 1]);
  }
}
