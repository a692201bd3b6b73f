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
import type { Phrase, Value } from '#words';
import type { NoticeContent, Scene } from '../notices.js';
import { wordingOf } from '../words/notice-text.js';
import { TableWords } from '../words/table-words.js';

/** What holds for a whole game's story, and what has been noted of it so far. */
export interface Story {
  readonly ruleset: Ruleset;
  readonly read: (id: TextId) => string;
  /** What each of the dead died of. */
  readonly deaths: Map<number, readonly Source[]>;
  /** When each order and ballot that stands was given, by `orderKey` or `ballotKey`. */
  readonly givenAt: Map<string, number>;
  /** Steps keep their words in memory, so they share them for as long as no seat changes. */
  wording?: { readonly seats: readonly Seat[]; readonly words: TableWords; readonly plain: TableWords };
}

export const orderKey = (seat: number, slot: string | null): string => `${seat} ${slot}`;
export const ballotKey = (seat: number): string => `${seat}`;

/** The audit knows everything, so it puts the true role beside each name. */
class RevealingWords extends TableWords {
  constructor(
    scene: Scene,
    private readonly seats: readonly Seat[],
  ) {
    super(scene);
  }

  override name(seat: number): Value {
    const { role } = seatAt(this.seats, seat);
    return role ? this.holder(seat, role) : super.name(seat);
  }
}

/** All that came of one command. Each of thousands of events may ask for those of a type. */
export class CommandEvents {
  private readonly byType: Partial<Record<keyof Facts, GameEvent[]>> = {};

  constructor(readonly all: readonly GameEvent[]) {}

  ofType<T extends keyof Facts>(type: T): readonly GameEvent<T>[] {
    return (this.byType[type] ??= this.all.filter((event) => event.type === type)) as GameEvent<T>[];
  }
}

/** The record around one event. */
export class Context {
  /** Names with their true roles. */
  readonly words: TableWords;
  /** Names as the players hear them. */
  readonly plain: TableWords;

  constructor(
    readonly story: Story,
    /** The game before the command, where `before` is the game before the event. */
    readonly start: Game,
    readonly before: Game,
    readonly after: Game,
    readonly events: CommandEvents,
  ) {
    const { seats } = before;
    if (story.wording?.seats !== seats) {
      const scene = { ruleset: story.ruleset, names: seats.map(({ name }) => story.read(name)) };
      story.wording = { seats, words: new RevealingWords(scene, seats), plain: new TableWords(scene) };
    }
    ({ words: this.words, plain: this.plain } = story.wording);
  }

  seat(number: number): Seat {
    return seatAt(this.before.seats, number);
  }

  /** A notice that everybody gets, with the true roles beside its names. */
  announced(content: NoticeContent): Phrase {
    return wordingOf({ ...content, phase: this.before.phase.index }, this.words);
  }

  all<T extends keyof Facts>(type: T, matches: (event: GameEvent<T>) => boolean = () => true): GameEvent<T>[] {
    return this.events.ofType(type).filter(matches);
  }

  has<T extends keyof Facts>(type: T, matches?: (event: GameEvent<T>) => boolean): boolean {
    return this.all(type, matches).length > 0;
  }
}
