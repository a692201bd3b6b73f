import { Inject } from '@nestjs/common';
import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { isModerator } from '#domain';
import type { Chronicle } from '#projections';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import type { LiveGame } from '../games/runtime/live-game.js';
import { Public } from '../identity/access.js';
import type { Caller } from '../identity/caller.js';
import { Limiter } from '../limits/limiter.js';
import { SETTINGS } from '../providers.js';
import type { QueryAuditArgs, QueryGameLogArgs } from '../schema.generated.js';
import type { Settings } from '../settings.js';
import { Audit } from './audit.js';

const EVENTS_PER_WORK = 20;

@Resolver()
export class AuditResolver {
  /** A whole table asks at once. Each goes with its game's chronicle, which an erasure replaces. */
  private readonly ofEndedGames = new WeakMap<Chronicle, Promise<Audit>>();

  constructor(
    private readonly games: Games,
    private readonly limiter: Limiter,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Query()
  async audit(
    @Args() { gameId, joinCode }: QueryAuditArgs,
    @Context('caller') caller: Caller,
    @Context('address') address: string,
  ): Promise<Audit> {
    const live = await this.games.open(gameId, caller, joinCode);
    if (live.game.ending) return this.ofEnded(live, address);
    if (!caller.admin && !isModerator(live.game, caller.id)) {
      throw new ApiError('FORBIDDEN', 'game.recordIsSecret');
    }
    // The look is sought in the very record that is shown, since the phase may end between writing and reading (T19).
    for (;;) {
      const audit = await this.read(live, address);
      if (!caller.admin || !audit.owesLook) return audit;
      await this.games.send(live.id, caller, { type: 'look', seat: null });
    }
  }

  /** Where anybody may sign up, asking for an account would only use up the address's sign-ups. */
  @Query()
  @Public()
  async gameLog(@Args() { gameId, joinCode }: QueryGameLogArgs, @Context('address') address: string): Promise<string> {
    if (!this.settings.guests) throw new ApiError('FORBIDDEN', 'log.noGuests');
    const stranger: Caller = { id: `stranger ${address}`, name: '', admin: false, key: undefined, address };
    const live = await this.games.open(gameId, stranger, joinCode);
    if (!live.game.ending) throw new ApiError('FORBIDDEN', 'log.notEnded');
    return String((await this.ofEnded(live, address)).log);
  }

  private ofEnded(live: LiveGame, address: string): Promise<Audit> {
    const { chronicle } = live;
    let audit = this.ofEndedGames.get(chronicle);
    if (!audit) {
      this.ofEndedGames.set(chronicle, (audit = this.read(live, address)));
      audit.catch(() => this.ofEndedGames.delete(chronicle));
    }
    return audit;
  }

  private async read({ id, length, chronicle }: LiveGame, address: string): Promise<Audit> {
    this.limiter.charge('workPerAddress', address, length / EVENTS_PER_WORK);
    const { chapters, texts } = await this.games.chapters(id);
    return new Audit(chronicle.ruleset, chapters, texts);
  }
}
