import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BUILT_INS, type Game, type Intent, isModerator, type Ruleset, seatOf } from '#domain';
import type { Caller } from '../identity/caller.js';
import { apart, Budgets } from '../limits/budgets.js';
import { type KeyedRate, Limiter, tooMany } from '../limits/limiter.js';

const REMEMBERED = 100_000;
/** What the store keeps of a command, beyond what its sender wrote. */
const COMMAND_BYTES = 400;
const NOTICES_PER_WORK = 50;

/** The games that each account has made or joined, until they are found to be closed to it. */
type OpenGames = LRUCache<string, Set<string>>;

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
    private readonly budgets: Budgets,
    private readonly openGames: OpenGames,
    private readonly caller: Caller,
    private readonly address: string,
  ) {}

  /** Whether a join code is right. Past the limit it is not even tried. */
  guess(isRight: () => boolean): boolean {
    if (this.guessed) return isRight();
    const { limiter, caller, address } = this;
    limiter.check(['guessesPerAccount', caller.id], ['guessesPerAddress', address]);
    if (isRight()) return true;
    this.guessed = true;
    limiter.charge('guessesPerAccount', caller.id);
    limiter.charge('guessesPerAddress', address);
    return false;
  }

  /**
   * Runs `decide` within the limits. A command that it refuses uses up none of the phase's. It is charged by the `input`
   * that its sender wrote, since the size of its events could tell of others' secrets (T16).
   */
  command(game: Game, intent: Intent, input: object, decide: () => void): void {
    const { limiter, caller, address } = this;
    if (this.counted || isNeverLimited(game, caller, intent)) return decide();
    // Talk is counted apart, so that it never costs a vote or an order.
    const kind = intent.type === 'say' ? 'talk' : 'play';
    const inPhase = `${game.header.id} ${game.phase.index} ${caller.id} ${kind}`;
    if (!this.rated) {
      limiter.check(['commandsPerSeatAndPhase', inPhase], ['commandsPerAccount', caller.id]);
      const bytes = COMMAND_BYTES + Buffer.byteLength(JSON.stringify(input));
      this.budgets.spend('writes', apart({ address, id: caller.id }, kind), bytes);
      limiter.charge('commandsPerAccount', caller.id);
    }
    this.rated = true;
    if (intent.type === 'joinGame' && !seatOf(game, caller.id)) this.enter(game.header.id, decide);
    else decide();
    this.counted = true;
    limiter.charge('commandsPerSeatAndPhase', inPhase);
  }

  /** Charges for bringing a game into memory, by its public notices, since its events count secrets too (T16). */
  loaded(notices: number): void {
    this.budgets.charge('work', { address: this.address, id: this.caller.id }, notices / NOTICES_PER_WORK);
  }

  /** Runs `create` within the limits. */
  creation(gameId: string, ruleset: Ruleset, create: () => void): void {
    if (this.counted) return create();
    const { limiter, caller, address } = this;
    const rates: KeyedRate[] = [
      ['gamesPerAccount', caller.id],
      ['gamesPerAddress', address],
    ];
    // A game by a stranger's rules can grow large by itself.
    if (!BUILT_INS.has(ruleset.id))
      rates.push(['publishedGamesPerAccount', caller.id], ['publishedGamesPerAddress', address]);
    limiter.check(...rates);
    this.enter(gameId, create);
    this.counted = true;
    for (const [rate, key] of rates) limiter.charge(rate, key);
  }

  /** If the caller has its fill of open games, looks at each, and forgets those that are over or that it has left. */
  async makeRoom(read: (gameId: string) => Promise<Game | undefined>): Promise<void> {
    const { id } = this.caller;
    const open = this.openGames.get(id);
    if (!open || open.size < this.limiter.limits.counts.openGamesPerAccount) return;
    await Promise.all(
      [...open].map(async (gameId) => {
        // A game that cannot be read is of no use to the caller either.
        const game = await read(gameId).catch(() => undefined);
        if (!game || game.ending || !(isModerator(game, id) || seatOf(game, id)?.present)) open.delete(gameId);
      }),
    );
  }

  private enter(gameId: string, decide: () => void): void {
    const { openGames } = this;
    const open = openGames.get(this.caller.id) ?? new Set();
    if (!open.has(gameId) && open.size >= this.limiter.limits.counts.openGamesPerAccount)
      throw tooMany('openGamesPerAccount');
    decide();
    openGames.set(this.caller.id, open.add(gameId));
  }
}

@Injectable()
export class GameLimits {
  private readonly openGames: OpenGames = new LRUCache({ maxSize: REMEMBERED, sizeCalculation: () => 1 });

  constructor(
    private readonly limiter: Limiter,
    private readonly budgets: Budgets,
  ) {}

  /** None where no limit applies: they are lifted, or the caller is the admin, or the server acts in its name. */
  forRequest(caller: Caller): RequestLimits | undefined {
    const { admin, address } = caller;
    return this.limiter.enabled && address && !admin
      ? new RequestLimits(this.limiter, this.budgets, this.openGames, caller, address)
      : undefined;
  }
}
