/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { setTimeout } from 'node:timers/promises';
import { storedCommandId } from '../../apps/api/src/codes.js';
import type { Caller } from '../../apps/api/src/identity/caller.js';
import { mutation, NOTICE, noticeSubscription, viewQuery } from '../games/documents.js';
import type { Dice } from '../kit/dice.js';
import { Refusal } from '../kit/index.js';
import { randomOrder } from '../kit/random-choices.js';
import { Line, type Route } from './line.js';

const SIGN_UP = 'mutation { signUp(name: "Guest") { token account { id } } }';
const OPTIONS = viewQuery(`phase { index } channels seats { alive } me { seat voteOptions moves {
  ability via text untracked targets { min max repeats options } roles { min max per options } } }`);

export interface Tally {
  games: number;
  commands: number;
  /** Sent again for want of an answer. */
  repeats: number;
  notices: number;
  resumptions: number;
  /** From sending a command to its answer, in milliseconds. */
  waits: number[];
}

export interface Habits {
  readonly dice: Dice;
  readonly tally: Tally;
  /** The longest pause before a command. */
  readonly pauseMs: number;
}

/** A client that plays one game at random, and remembers all that the server told it. */
export class Player {
  /** The ids of its commands that succeeded, as the record holds them. */
  readonly answered: string[] = [];
  readonly feed: any[] = [];
  private sent = 0;

  private constructor(
    readonly line: Line,
    private readonly id: string,
    private readonly habits: Habits,
  ) {}

  static async signUp(route: Route, habits: Habits) {
    const stranger = new Line(route);
    const { token, account } = (await stranger.request(SIGN_UP)).signUp;
    await stranger.close();
    return new Player(new Line(route, token), account.id, habits);
  }

  async send(command: string, input: object): Promise<{ id: string }> {
    const { dice, tally, pauseMs } = this.habits;
    await setTimeout(dice.between(0, pauseMs));
    const commandId = String(++this.sent);
    const started = performance.now();
    let attempts = 0;
    const { result } = await this.line.persist((socket) => {
      if (attempts++ > 0) tally.repeats += 1;
      return socket.request(mutation(command), { input: { ...input, commandId } });
    });
    tally.waits.push(performance.now() - started);
    tally.commands += 1;
    if (command !== 'createGame') this.answered.push(storedCommandId({ id: this.id } as Caller, commandId));
    return result;
  }

  /** Follows the game to its end, and takes a turn in each phase. `sleeps`: it lets the nights run out. */
  async play(gameId: string, sleeps: boolean) {
    const turns: Promise<void>[] = [];
    await new Promise<void>((resolve, reject) => {
      this.follow(gameId, ({ __typename, phase, kind }) => {
        if (__typename === 'PhaseBegan') turns.push(this.turn(gameId, phase, !sleeps || kind === 'DAY').catch(reject));
      }).then(() => Promise.all(turns).then(() => resolve()), reject);
    });
  }

  private follow(id: string, hear: (notice: any) => void) {
    const { feed, habits } = this;
    return this.line.persist(async (socket) => {
      const after = feed.at(-1)?.cursor;
      if (after) habits.tally.resumptions += 1;
      const run = socket.run(noticeSubscription(NOTICE), { id, after });
      while (!feed.some(({ __typename }) => __typename === 'GameEnded')) {
        const { notices } = await run.next();
        feed.push(...notices);
        habits.tally.notices += notices.length;
        notices.forEach(hear);
      }
    });
  }

  private async turn(gameId: string, phase: number, getsReady: boolean) {
    const { dice } = this.habits;
    const { game } = await this.line.request(OPTIONS, { id: gameId });
    if (game.phase.index !== phase) return;
    const { me, channels, seats } = game;
    const send = (command: string, input: object) => this.send(command, { gameId, phase, ...input });
    try {
      for (const channel of channels) await send('say', { channel, text: `Word ${this.sent}` });
      if (!seats[me.seat - 1].alive) return;
      // An informant's list is the one order whose refusal no view foretells.
      const moves = me.moves.filter(({ ability }: any) => ability !== 'informant' && ability !== 'all-in');
      if (moves.length > 0) await send('act', { ...randomOrder(dice, dice.pick(moves)), type: undefined });
      if (me.voteOptions.length > 0) await send('vote', { target: dice.pick(me.voteOptions) });
      if (getsReady) await send('ready', {});
    } catch (error) {
      // A deadline may pass at any moment, and two days lost to outages count as leaving (T14).
      const isLate = error instanceof Refusal && (error.code === 'STALE_PHASE' || error.extensions.rule === 'T14');
      if (!isLate) throw error;
    }
  }
}
