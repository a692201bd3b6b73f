import { Injectable } from '@nestjs/common';
import { type Game, type Intent, isMember, isShutOut, type Issuer, Refusal, requirePhase, type Ruleset } from '#domain';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { GameLimits, type RequestLimits } from './game-limits.js';
import { code, storedCommandId } from '../codes.js';
import { isGameId, opens } from './inputs.js';
import type { Batch } from './runtime/batch.js';
import type { LiveGame } from './runtime/live-game.js';
import { type OpenRecord, readRecord } from './runtime/reading.js';
import { LiveGames } from './runtime/live-games.js';
import { oneAtATime } from './runtime/long-games.js';

export interface Sending {
  readonly commandId?: string | null;
  readonly phase?: number | null;
  readonly joinCode?: string | null;
}

/** An intent that needs the game as it is when the command's turn comes, or has texts to keep. */
export type Composer = (batch: Batch, game: Game) => Intent;

const notFound = (): ApiError => new ApiError('NOT_FOUND', 'game.notFound');

export const issuerOf = ({ admin, id }: Caller): Issuer =>
  admin ? { kind: 'admin' } : { kind: 'account', account: id };

/** Whoever may not watch a game cannot tell it from one that does not exist (T2). */
function visible(
  game: Game | undefined,
  caller: Caller,
  joinCode: Sending['joinCode'],
  limits: RequestLimits | undefined,
): Game {
  if (game && isShutOut(game, caller.id)) throw notFound();
  if (game && (game.header.listed || caller.admin || isMember(game, caller.id))) return game;
  if (joinCode == null) throw notFound();
  const isRight = (): boolean => game !== undefined && opens(game, joinCode);
  if ((limits ? limits.guess(isRight) : isRight()) && game) return game;
  throw notFound();
}

/** The way to any game, for commands and for reads. */
@Injectable()
export class Games {
  constructor(
    private readonly liveGames: LiveGames,
    private readonly gameLimits: GameLimits,
  ) {}

  /** A game that the caller may watch, showing every command answered so far. */
  async open(gameId: string, caller: Caller, joinCode?: string | null): Promise<LiveGame> {
    const live = this.find(gameId);
    live.usedAt = Date.now();
    const limits = this.gameLimits.forRequest(caller);
    // Of those who wait for one load, the first pays.
    const loads = !live.chronicle.exists && !live.busy;
    if (!live.isCurrent) await live.refresh();
    const { chronicle } = live;
    visible(chronicle.exists ? live.game : undefined, caller, joinCode, limits);
    if (loads) limits?.loaded(chronicle.noticesOf('spectator').length);
    return live;
  }

  /** Resolves once the command is durable. */
  send(gameId: string, caller: Caller, intent: Intent | Composer, input: Sending = {}): Promise<LiveGame> {
    const { commandId, phase, joinCode } = input;
    const id = commandId == null ? undefined : storedCommandId(caller, commandId);
    const limits = this.gameLimits.forRequest(caller);
    return this.work(gameId, (batch) => {
      if (id !== undefined && batch.has(id)) return;
      const game = visible(batch.game, caller, joinCode, limits);
      // Composing and the limits can refuse too, and a stale phase is told first.
      requirePhase(game, phase ?? undefined);
      const composed = typeof intent === 'function' ? intent(batch, game) : intent;
      // The spread comes last: V8 makes a new hidden class each time that a field is added after one.
      const decide = (): void => batch.decide({ by: issuerOf(caller), id, phase: phase ?? undefined, ...composed });
      if (limits) limits.command(game, composed, input, decide);
      else decide();
    });
  }

  /** Runs `work`, which creates the game, unless it exists. */
  async create(gameId: string, host: Caller, ruleset: Ruleset, work: (batch: Batch) => void): Promise<LiveGame> {
    const limits = this.gameLimits.forRequest(host);
    await this.makeRoom(host);
    return this.work(gameId, (batch) => {
      if (batch.game) return;
      if (limits) limits.creation(gameId, ruleset, () => work(batch));
      else work(batch);
    });
  }

  /** Comes before a caller enters a game, so that those it is done with no longer count as open. */
  async makeRoom(caller: Caller): Promise<void> {
    await this.gameLimits.forRequest(caller)?.makeRoom(async (gameId) => {
      // Through the queue, since the caller's entry may still be on its way to the store.
      const { chronicle } = await this.work(gameId, () => {});
      return chronicle.exists ? chronicle.game : undefined;
    });
  }

  /** Runs `work` in the game's queue, whether or not the game exists yet. */
  async work(gameId: string, work: (batch: Batch) => void): Promise<LiveGame> {
    const live = this.find(gameId);
    try {
      await live.submit(work);
      return live;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new ApiError(error.code, ...error.why).with({ rule: error.rule });
    }
  }

  /** Lets an overdue deadline fire and the bots move. Resolves to when the clock is next due; Infinity once it is over. */
  async wake(gameId: string): Promise<number> {
    return (await this.work(gameId, () => {})).dueAt;
  }

  /** The record after `from`, from the store. Erased texts are missing. */
  pages(gameId: string, from?: { head: string; length: number }): AsyncIterable<OpenRecord> {
    return oneAtATime('audit', readRecord(this.liveGames.services, gameId, from));
  }

  /** The whole record at once. */
  async chapters(gameId: string): Promise<OpenRecord> {
    const record: OpenRecord = { chapters: [], texts: new Map() };
    for await (const { chapters, texts } of this.pages(gameId)) {
      record.chapters.push(...chapters);
      for (const [id, text] of texts) record.texts.set(id, text);
    }
    return record;
  }

  private find(gameId: string): LiveGame {
    const id = code(gameId);
    if (!isGameId(id)) throw notFound();
    return this.liveGames.get(id);
  }
}
