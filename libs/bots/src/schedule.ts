import { type Game, type Intent, living, type Seat } from '#domain';
import type { Chronicle } from '#projections';
import { type Bot, type Random, type Turn, TURNS } from './bot.js';

/** How many more turns a bot takes in a day, as humans vote and claim after it is ready. */
const SECOND_THOUGHTS = 6;

export interface TakenTurn {
  readonly seat: number;
  readonly phase: number;
  /** From 1 in each phase. */
  readonly number: number;
  readonly intents: readonly Intent[];
}

interface Progress {
  readonly bot: Bot;
  phase: number;
  taken: number;
  owed: number;
}

const turnsOf = ({ phase: { kind } }: Game): readonly Turn[] => (kind === 'NIGHT' || kind === 'DAY' ? TURNS[kind] : []);

/**
 * When one game's bots play, on the server and in the simulator alike. They play in rounds, and in a round all of them
 * think before any acts. So what they do cannot depend on how quickly a command is stored.
 */
export class Schedule {
  private readonly progress = new Map<number, Progress>();

  constructor(
    private readonly isBot: (seat: Seat) => boolean,
    private readonly newBot: (seat: Seat) => Bot,
    private readonly random: Random,
  ) {}

  hasTurns(game: Game): boolean {
    return this.bots(game).some(([, { taken, owed }]) => taken < owed);
  }

  /** Each bot that has taken all of its turns gets another, to answer what a human has done. */
  reconsider(game: Game): void {
    const most = turnsOf(game).length + SECOND_THOUGHTS;
    for (const [, progress] of this.bots(game)) {
      if (progress.taken === progress.owed && progress.owed < most) progress.owed += 1;
    }
  }

  /** The next turn of each bot that has one left in this phase. The caller sends the commands, in this order. */
  nextRound(chronicle: Chronicle): TakenTurn[] {
    return this.beginRound(chronicle).map((think) => think());
  }

  /** The same, for a caller that has other work between the turns. Each bot sees the game as it is now. */
  beginRound(chronicle: Chronicle): (() => TakenTurn)[] {
    const { game } = chronicle;
    const turns = turnsOf(game);
    const round: (() => TakenTurn)[] = [];
    for (const [seat, progress] of this.bots(game)) {
      const turn = turns[progress.taken] ?? turns.at(-1);
      if (!turn || progress.taken === progress.owed) continue;
      const number = ++progress.taken;
      const snapshot = chronicle.snapshotOf(seat);
      round.push(() => {
        const intents = progress.bot(snapshot, turn, this.random);
        if (number === turns.length) intents.push({ type: 'ready', ready: true });
        return { seat, phase: game.phase.index, number, intents };
      });
    }
    return round;
  }

  private bots(game: Game): [seat: number, progress: Progress][] {
    const turns = turnsOf(game).length;
    if (turns === 0 || game.pause) return [];
    return living(game)
      .filter(this.isBot)
      .map((seat) => {
        const progress = this.progress.get(seat.number) ?? { bot: this.newBot(seat), phase: 0, taken: 0, owed: 0 };
        if (progress.phase !== game.phase.index) {
          // A game that comes back into memory may find its bots ready.
          Object.assign(progress, { phase: game.phase.index, taken: seat.ready ? turns : 0, owed: turns });
          this.progress.set(seat.number, progress);
        }
        return [seat.number, progress];
      });
  }
}
