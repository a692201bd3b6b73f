import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Bot, newShrewdBot, Schedule, type TakenTurn } from '#bots';
import { Refusal, type Seat, seatAt } from '#domain';
import { type Client, turns } from '../../turns.js';
import type { Batch } from './batch.js';
import { type LiveGame, RETRY_MS } from './live-game.js';
import type { News } from './news.js';

const PAUSE_MS = { least: 500, most: 1250 };

const isBot = ({ account }: Seat): boolean => account === null;

/** Plays a game's bots while it is in memory. */
export class BotSeats {
  busy = false;
  private stopped = false;
  private readonly schedule = new Schedule(isBot, () => this.newBot(), Math.random);

  constructor(
    private readonly live: LiveGame,
    private readonly log: Logger,
  ) {}

  review(news: readonly News[]): void {
    const { game } = this.live;
    if (!game.seats.some(isBot)) return;
    const humanSpoke = news
      .flatMap(({ published }) => published)
      .some(
        (notice) =>
          (notice.type === 'BallotCast' || notice.type === 'Claimed') && !isBot(seatAt(game.seats, notice.seat)),
      );
    if (humanSpoke) this.schedule.reconsider(game);
    if (!this.busy && this.schedule.hasTurns(game)) void this.play();
  }

  stop(): void {
    this.stopped = true;
  }

  private async play(): Promise<void> {
    this.busy = true;
    while (!this.stopped && this.schedule.hasTurns(this.live.game)) {
      await this.pause();
      const round: TakenTurn[] = [];
      for (const think of this.schedule.beginRound(this.live.chronicle)) {
        if (!turns.free) await turns.wait(this.line);
        const turn = think();
        if (turn.intents.length > 0) round.push(turn);
      }
      if (round.length > 0) await this.send(round);
    }
    this.busy = false;
  }

  /** Bots alone do not pause, so all such games share one line, and other games' turns come between theirs. */
  private get line(): Client {
    return { address: 'bots', id: this.live.game.seats.every(isBot) ? undefined : this.live.id };
  }

  /** Drawn without regard to the roles, so that it tells nothing. */
  private pause(): Promise<void> {
    if (this.live.game.seats.every(isBot)) return turns.wait(this.line);
    return setTimeout(PAUSE_MS.least + Math.random() * (PAUSE_MS.most - PAUSE_MS.least), undefined, { ref: false });
  }

  private async send(round: readonly TakenTurn[]): Promise<void> {
    while (!this.stopped) {
      try {
        return await this.live.submit((batch) => round.forEach((turn) => decideTurn(batch, turn)));
      } catch {
        // The store is away.
        await setTimeout(RETRY_MS, undefined, { ref: false });
      }
    }
  }

  /** A bot that fails must not hold its table up. */
  private newBot(): Bot {
    const bot = newShrewdBot();
    return (...turn) => {
      try {
        return bot(...turn);
      } catch (err) {
        this.log.error({ err, game: this.live.id }, 'A bot failed');
        return [];
      }
    };
  }
}

/** A turn has a command id, so it happens once however many nodes try it. */
function decideTurn(batch: Batch, { seat, phase, number, intents }: TakenTurn): void {
  const turn = `bot ${seat} phase ${phase} turn ${number}`;
  // Getting ready can end the phase, which may have to wait for the next batch, so it has an id of its own.
  const commands = intents.map((intent) => ({ ...intent, id: intent.type === 'ready' ? `${turn} ready` : turn }));
  for (const command of commands.filter(({ id }) => !batch.has(id))) {
    try {
      batch.decide({ ...command, by: { kind: 'bot', seat }, phase });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
