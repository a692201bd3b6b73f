/*
 * The factors of belief propagation. Each ties some seats together, and sends each of them a message: how much
 * likelier the other seats make one of its states. A message is multiplied into the seat's row, and divided out
 * again when the factor next listens, so that no factor hears its own echo.
 */

/** One seat's weight for each state. The weights need not add up to 1. */
export interface Row {
  readonly weights: number[];
  total: number;
}

export interface Factor {
  pass(): void;
}

/** Bounds a message, so that it can always be divided out again. */
const STRONGEST = 1e6;

const bounded = (ratio: number): number => (ratio > 1 / STRONGEST ? Math.min(ratio, STRONGEST) : 1 / STRONGEST);

// Shared by every count, since allocating them would cost more than the sums: 24 seats, and counts up to 25.
const AHEAD = new Float64Array(26 * 26);
const BEHIND = new Float64Array(26);
const CHANCES = new Float64Array(26);
const INSIDE = new Float64Array(26);

/** Weighs how many of some seats are in one of some states. The last weight also stands for every greater count. */
export class CountFactor implements Factor {
  private readonly messages: number[] = [];

  constructor(
    private readonly rows: readonly Row[],
    private readonly states: readonly number[],
    private readonly weights: readonly number[],
  ) {}

  pass(): void {
    const { rows, states, messages } = this;
    const width = this.weights.length;
    const top = width - 1;
    this.lookAhead();
    // BEHIND[k]: the chance that k of the earlier seats count.
    for (let k = 0; k < width; k++) BEHIND[k] = k === 0 ? 1 : 0;
    for (let i = 0, row; (row = rows[i]); i++) {
      const next = (i + 1) * width;
      const chance = CHANCES[i] ?? 0;
      let counted = 0;
      let uncounted = 0;
      let carried = 0;
      for (let k = 0; k < width; k++) {
        const behind = BEHIND[k] ?? 0;
        counted += behind * (AHEAD[next + (k < top ? k + 1 : k)] ?? 0);
        uncounted += behind * (AHEAD[next + k] ?? 0);
        BEHIND[k] = carried + (k < top ? behind * (1 - chance) : behind);
        carried = behind * chance;
      }
      const message = counted === uncounted ? 1 : bounded(counted / uncounted);
      const change = message / (messages[i] ?? 1);
      for (const state of states) row.weights[state] = (row.weights[state] ?? 0) * change;
      row.total += (INSIDE[i] ?? 0) * (change - 1);
      messages[i] = message;
    }
  }

  /** AHEAD[i][k]: the weight to expect if k of the seats before the i-th count. */
  private lookAhead(): void {
    const { rows, weights, states, messages } = this;
    const width = weights.length;
    for (let k = 0; k < width; k++) AHEAD[rows.length * width + k] = weights[k] ?? 0;
    for (let i = rows.length - 1, row; i >= 0 && (row = rows[i]); i--) {
      let weight = 0;
      for (const state of states) weight += row.weights[state] ?? 0;
      INSIDE[i] = weight;
      const inside = weight / (messages[i] ?? 1);
      const chance = (CHANCES[i] = inside / (inside + Math.max(0, row.total - weight) || 1));
      for (let k = 0, at = (i + 1) * width; k < width; k++, at++) {
        AHEAD[at - width] = (1 - chance) * (AHEAD[at] ?? 0) + chance * (AHEAD[k + 1 < width ? at + 1 : at] ?? 0);
      }
    }
  }
}

/** Weighs the states of two seats together: `table[a][b]`, all above zero. */
export class PairFactor implements Factor {
  private readonly toFirst: number[];
  private readonly toSecond: number[];

  constructor(
    private readonly first: Row,
    private readonly second: Row,
    private readonly table: readonly (readonly number[])[],
  ) {
    this.toFirst = table.map(() => 1);
    this.toSecond = table.map(() => 1);
  }

  pass(): void {
    this.send(this.first, this.toSecond, this.second, this.toFirst, true);
    this.send(this.second, this.toFirst, this.first, this.toSecond, false);
  }

  private send(to: Row, echo: readonly number[], from: Row, messages: number[], toFirst: boolean): void {
    const { table } = this;
    for (let mine = 0; mine < table.length; mine++) {
      let sum = 0;
      let total = 0;
      for (let theirs = 0; theirs < table.length; theirs++) {
        const weight = (from.weights[theirs] ?? 0) / (echo[theirs] ?? 1);
        sum += weight * ((toFirst ? table[mine]?.[theirs] : table[theirs]?.[mine]) ?? 0);
        total += weight;
      }
      to.weights[mine] = ((to.weights[mine] ?? 0) * sum) / total / (messages[mine] ?? 1);
      messages[mine] = sum / total;
    }
  }
}
