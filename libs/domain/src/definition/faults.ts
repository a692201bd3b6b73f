import { distance } from 'fastest-levenshtein';
import { type Arguments, type Key, type Phrase, phrase } from '#words';
import { folded } from './terms.js';

export type Path = readonly (string | number)[];

type FaultKey = Extract<Key, `faults.${string}`>;

/** A message of locales/<lang>/faults.yaml, and its values. */
export type Complaint = { [K in FaultKey]: [key: K, ...Arguments[K]] }[FaultKey];

/** Something that is wrong with a definition. */
export interface Fault {
  /** Counted from 1; null if no line of the text is to blame. */
  readonly line: number | null;
  /** Such as `abilities.heal.do[0]`; empty for the text as a whole. */
  readonly path: string;
  readonly key: FaultKey;
  /** The nearest right word, for one that is wrong. The message has it too. */
  readonly nearest: string | null;
  readonly message: Phrase;
}

const MOST_FAULTS = 50;
const MOST_CHOICES = 12;

/** As much of a stranger's word as a message should repeat. */
export const excerpt = (word: unknown): string => String(word).replace(/\p{C}/gu, ' ').slice(0, 40);

function nearestTo(word: string, choices: readonly string[]): string | null {
  const typed = folded(excerpt(word));
  const gap = (choice: string): number => {
    const known = folded(choice);
    const edits = distance(typed, known);
    const overlaps = Math.min(known.length, typed.length) > 2 && (known.includes(typed) || typed.includes(known));
    return overlaps ? Math.min(edits, 2) : edits;
  };
  const [best] = choices.toSorted((a, b) => gap(a) - gap(b));
  return best !== undefined && gap(best) <= Math.max(2, typed.length / 3) && gap(best) < typed.length ? best : null;
}

const pathText = (path: Path): string =>
  path.map((part, i) => (typeof part === 'number' ? `[${part}]` : `${i > 0 ? '.' : ''}${excerpt(part)}`)).join('');

/** Gathers the faults of one definition. */
export class Faults {
  readonly found: Fault[] = [];

  /** For what was borrowed, such as `abilities.heal`, the path of what asked for it. */
  readonly origins = new Map<string, Path>();

  constructor(private readonly lineOf: (path: Path) => number | null = () => null) {}

  get any(): boolean {
    return this.found.length > 0;
  }

  add(path: Path, ...complaint: Complaint): void {
    this.record(path, complaint, null, undefined);
  }

  /** For a word that is not among `choices`. */
  addUnknown(path: Path, word: string, choices: readonly string[], ...complaint: Complaint): void {
    if (this.found.length >= MOST_FAULTS) return;
    const nearest = nearestTo(word, choices);
    const few = choices.length > 0 && choices.length <= MOST_CHOICES;
    const hint = nearest === null ? undefined : phrase('faults.didYouMean', { nearest });
    this.record(
      path,
      complaint,
      nearest,
      hint ?? (few ? phrase('faults.choices', { choices: choices.join(', ') }) : hint),
    );
  }

  private record(path: Path, complaint: Complaint, nearest: string | null, hint: Phrase | undefined): void {
    if (this.found.length >= MOST_FAULTS) return;
    const fault = faultAt(this.lineOf(this.origins.get(path.slice(0, 2).join('.')) ?? path), ...complaint);
    const message: Phrase = hint ? (lang) => `${fault.message(lang)} ${hint(lang)}` : fault.message;
    const isNew = (other: Fault): boolean => other.path !== pathText(path) || other.message('EN') !== message('EN');
    if (this.found.every(isNew)) this.found.push({ ...fault, path: pathText(path), nearest, message });
  }
}

export const faultAt = (line: number | null, ...[key, ...values]: Complaint): Fault => ({
  line,
  path: '',
  key,
  nearest: null,
  message: phrase(key, ...values),
});
