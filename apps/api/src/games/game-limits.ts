import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type Game, type Intent, isModerator, seatOf } from '#domain';
import type { Caller } from '../identity/caller.js';
import { Limiter, tooMany } from '../limits/limiter.js';

const REMEMBERED = 100_000;

/** Counts that a client's own commands alone add to, so that no refusal tells of another's (T16). */
interface Counts {
  /** By game and account, for the latest phase in which it sent any. */
  readonly commands: LRUCache<string, { readonly phase: number; talk: number; play: number }>;
  /** The games that each account has made or joined, until they are found to be closed to it. */
  readonly openGames: LRUCache<string, Set<string>>;
}

/** Each of these moves a game on, and can succeed only once until another command undoes it. */
function isNeverLimited(game: Game, caller: Caller, intent: Intent): boolean {
  if (intent.type === 'ready') return intent.ready && seatOf(game, caller.id)?.ready === false;
  return intent.type === 'leaveGame' || intent.type === 'startGame' || intent.type === 'advancePhase';
}

/** The limits on one request. It pays once, though a conflict in the store has it decided again. */
export class RequestLimits {
  private guessed = false;
  private rated = false;
  private counted = false;

  constructor(
    private readonly limiter: Limiter,
    private readonly counts: Counts,
    private readonly caller: Caller,
    private readonly address: string,
  ) {}

  /** Whether a join code is right. Past the limit it is not even tried. */
  guess(isRight: () => boolean): boolean {
    if (this.guessed) return isRight();
    const { limiter, caller, address } = this;
    limiter.check('guessesPerAccount', caller.id);
    limiter.check('guessesPerAddress', address);
    if (isRight()) return true;
    this.guessed = true;
    limiter.charge('guessesPerAccount', caller.id);
    limiter.charge('guessesPerAddress', address);
    return false;
  }

  /** Runs `decide` within the limits. A command that it refuses uses up none of the phase's. */
  command(game: Game, intent: Intent, decide: () => void): void {
    const { limiter, caller, counts } = this;
    if (this.counted || isNeverLimited(game, caller, intent)) return decide();
    // Talk is counted apart, so that it never costs a vote or an order.
    const kind = intent.type === 'say' ? 'talk' : 'play';
    const key = game.header.id + caller.id;
    const known = counts.commands.get(key);
    const sent = known?.phase === game.phase.index ? known : { phase: game.phase.index, talk: 0, play: 0 };
    if (sent[kind] >= limiter.most('commandsPerSeatAndPhase')) {
      throw tooMany(
        'commandsPerSeatAndPhase',
        game.phase.endsAt ? Math.max(1, game.phase.endsAt - Date.now()) : undefined,
      );
    }
    if (!this.rated) limiter.take('commandsPerAccount', caller.id);
    this.rated = true;
    if (intent.type === 'joinGame' && !seatOf(game, caller.id)) this.enter(game.header.id, decide);
    else decide();
    this.counted = true;
    sent[kind] += 1;
    if (sent !== known) counts.commands.set(key, sent);
  }

  /** Runs `create` within the limits. */
  creation(gameId: string, create: () => void): void {
    if (this.counted) return create();
    const { limiter, caller, address } = this;
    limiter.check('gamesPerAccount', caller.id);
    limiter.check('gamesPerAddress', address);
    this.enter(gameId, create);
    this.counted = true;
    limiter.charge('gamesPerAccount', caller.id);
    limiter.charge('gamesPerAddress', address);
  }

  /** If the caller has its fill of open games, looks at each, and forgets those that are over or that it has left. */
  async makeRoom(read: (gameId: string) => Promise<Game | undefined>): Promise<void> {
    const { id } = this.caller;
    const open = this.counts.openGames.get(id);
    if (!open || open.size < this.limiter.most('openGamesPerAccount')) return;
    await Promise.all(
      [...open].map(async (gameId) => {
        // A game that cannot be read is of no use to the caller either.
        const game = await read(gameId).catch(() => undefined);
        if (!game || game.ending || !(isModerator(game, id) || seatOf(game, id)?.present)) open.delete(gameId);
      }),
    );
  }

  private enter(gameId: string, decide: () => void): void {
    const { openGames } = this.counts;
    const open = openGames.get(this.caller.id) ?? new Set();
    if (!open.has(gameId) && open.size >= this.limiter.most('openGamesPerAccount'))
      throw tooMany('openGamesPerAccount');
    decide();
    openGames.set(this.caller.id, open.add(gameId));
  }
}

@Injectable()
export class GameLimits {
  private readonly counts: Counts = {
    commands: new LRUCache({ maxSize: REMEMBERED, sizeCalculation: () => 1 }),
    openGames: new LRUCache({ maxSize: REMEMBERED, sizeCalculation: () => 1 }),
  };

  constructor(private readonly limiter: Limiter) {}

  /** None where no limit applies: they are lifted, or the caller is the admin, or the server acts in its name. */
  forRequest(caller: Caller): RequestLimits | undefined {
    const { admin, address } = caller;
    return this.limiter.enabled && address && !admin
      ? new RequestLimits(this.limiter, this.counts, caller, address)
      : undefined;
  }
}
