import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { shrewdBot, TURNS } from '#bots';
import { type Intent, living, type Phase, Refusal, seatAt } from '#domain';
import { Turns } from '../../turns.js';
import { type LiveGame, RETRY_MS } from './live-game.js';
import type { News } from './news.js';

const PAUSE_MS = { least: 1000, most: 2500 };
/** How many more turns a bot takes in a day, as humans vote and claim after it is ready. */
const SECOND_THOUGHTS = 6;

/** Bots alone do not pause, so all such games share one line, and people's commands come between their thoughts. */
const unattended = new Turns();

interface Progress {
  taken: number;
  owed: number;
}

/** Plays a game's bots while it is in memory. */
export class BotSeats {
  private phase: Phase | undefined;
  private progress = new Map<number, Progress>();
  private playing = 0;
  private stopped = false;

  constructor(
    private readonly live: LiveGame,
    private readonly log: Logger,
  ) {}

  get busy(): boolean {
    return this.playing > 0;
  }

  review(news: readonly News[]): void {
    const { game } = this.live;
    const { phase, seats } = game;
    if ((phase.kind !== 'NIGHT' && phase.kind !== 'DAY') || seats.every(({ account }) => account !== null)) return;
    if (phase.index !== this.phase?.index) [this.phase, this.progress] = [phase, new Map()];

    const turns = TURNS[phase.kind];
    const stirred = news
      .flatMap(({ published }) => published)
      .some(
        (notice) =>
          (notice.type === 'BallotCast' || notice.type === 'Claimed') && seatAt(seats, notice.seat).account !== null,
      );
    for (const { number, account, ready } of living(game)) {
      if (account !== null) continue;
      const known = this.progress.get(number);
      const progress = known ?? { taken: ready ? turns : 0, owed: turns };
      const resting = !known || known.taken === known.owed;
      if (known && resting && stirred && phase.kind === 'DAY')
        progress.owed = Math.min(known.owed + 1, turns + SECOND_THOUGHTS);
      this.progress.set(number, progress);
      if (resting && progress.taken < progress.owed) void this.play(number, phase.index, turns, progress);
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private async play(seat: number, phase: number, turns: number, progress: Progress): Promise<void> {
    this.playing += 1;
    while (progress.taken < progress.owed) {
      await this.pause();
      if (this.stopped || this.live.game.phase.index !== phase) break;
      try {
        await this.takeTurn(seat, phase, progress.taken + 1, turns);
        progress.taken += 1;
      } catch {
        // The store is away.
        await setTimeout(RETRY_MS, undefined, { ref: false });
      }
    }
    this.playing -= 1;
  }

  /** Drawn without regard to the role, so that it tells nothing. */
  private pause(): Promise<void> {
    if (this.live.game.seats.every(({ account }) => account === null))
      return new Promise((resolve) => unattended.take('bots', resolve));
    return setTimeout(PAUSE_MS.least + Math.random() * (PAUSE_MS.most - PAUSE_MS.least), undefined, { ref: false });
  }

  /** A turn is one append under one command id, so it happens once however many nodes try it. */
  private takeTurn(seat: number, phase: number, turn: number, turns: number): Promise<void> {
    const id = `bot ${seat} phase ${phase} turn ${turn}`;
    const intents = this.think(seat, Math.min(turn, turns));
    if (turn === turns) intents.push({ type: 'ready', ready: true });
    if (intents.length === 0) return Promise.resolve();
    return this.live.submit((batch) => {
      if (batch.has(id)) return;
      for (const intent of intents) {
        try {
          batch.decide({ ...intent, by: { kind: 'bot', seat }, id, phase });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
    });
  }

  /** A bot that fails must not hold its table up. */
  private think(seat: number, turn: number): Intent[] {
    try {
      return shrewdBot(this.live.chronicle.snapshotOf(seat), turn, Math.random);
    } catch (err) {
      this.log.error({ err, game: this.live.id }, 'A bot failed');
      return [];
    }
  }
}
