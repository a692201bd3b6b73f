import {
  type Facts,
  type Game,
  type GameEvent,
  type Ruleset,
  type Seat,
  seatAt,
  type Source,
  type TextId,
} from '#domain';
import type { Scene } from '../notices.js';
import type { Lang } from '../words/language.js';
import { Speaker } from '../words/speaker.js';

/** The record around one event. */
export class Moment {
  constructor(
    readonly ruleset: Ruleset,
    readonly before: Game,
    readonly after: Game,
    /** All that came of the same command. */
    private readonly events: readonly GameEvent[],
    /** What each of the dead died of. */
    readonly deaths: ReadonlyMap<number, readonly Source[]>,
    readonly read: (id: TextId) => string,
  ) {}

  get scene(): Scene {
    return { ruleset: this.ruleset, names: this.before.seats.map(({ name }) => this.read(name)) };
  }

  seat(number: number): Seat {
    return seatAt(this.before.seats, number);
  }

  all<T extends keyof Facts>(type: T, matches: (event: GameEvent<T>) => boolean = () => true): GameEvent<T>[] {
    return (this.events.filter((event) => event.type === type) as GameEvent<T>[]).filter(matches);
  }

  has<T extends keyof Facts>(type: T, matches?: (event: GameEvent<T>) => boolean): boolean {
    return this.all(type, matches).length > 0;
  }
}

/** A speaker who knows everything, and so puts its true role beside each name. */
export class Narrator extends Speaker {
  /** The same table, as its players hear of it. */
  readonly plainly: Speaker;

  constructor(
    readonly moment: Moment,
    lang: Lang,
  ) {
    const { scene } = moment;
    super(scene, lang);
    this.plainly = new Speaker(scene, lang);
  }

  override name(seat: number): string {
    const { role } = this.moment.seat(seat);
    return super.name(seat) + (role && ` (${this.role(role)})`);
  }

  /** A night or a day, by its index (T5). */
  phase(index: number): string {
    const [day, night] = this.lang === 'EN' ? ['Day', 'Night'] : ['день', 'ночь'];
    return `${index % 2 === 0 ? day : night} ${Math.ceil(index / 2)}`;
  }

  tell(words: Words): string {
    return words[this.lang](this);
  }
}

/** A text in each language, worked out only when it is asked for. */
export type Words = Readonly<Record<Lang, (say: Narrator) => string>>;

export const fixed = (EN: string, RU: string): Words => ({ EN: () => EN, RU: () => RU });

/** For a text whose parts are all put into words already. */
export const inBoth = (text: (say: Narrator) => string): Words => ({ EN: text, RU: text });

export type Remark = Words | false | null | undefined;

/** A step before it is put into a language: a sentence, and what there is to add to it. */
export interface Line {
  readonly rule: string;
  readonly actor: number | null;
  readonly targets: readonly number[];
  /** Set if the line states an order. */
  readonly ability?: string;
  readonly words: readonly Remark[];
}

export const line = (rule: string, actor: number | null, targets: readonly number[], ...words: Remark[]): Line[] => [
  { rule, actor, targets, words },
];

export type Narration<T extends keyof Facts> = (event: GameEvent<T>, moment: Moment) => readonly Line[];
export type Narrations = { readonly [T in keyof Facts]: Narration<T> };
