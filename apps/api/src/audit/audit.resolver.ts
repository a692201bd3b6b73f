import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { isModerator } from '#domain';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import type { Caller } from '../identity/caller.js';
import { Audit } from './audit.js';

@Resolver()
export class AuditResolver {
  constructor(private readonly games: Games) {}

  @Query()
  async audit(
    @Args() { gameId, joinCode }: { gameId: string; joinCode?: string | null },
    @Context('caller') caller: Caller,
  ): Promise<Audit> {
    const { id, game } = await this.games.open(gameId, caller, joinCode);
    if (!game.ending && !caller.admin && !isModerator(game, caller.id)) {
      throw new ApiError('FORBIDDEN', "Until a game ends, its record is the moderator's and the admin's alone.");
    }
    // The look is sought in the very record that is shown, since the phase may end between writing and reading (T19).
    for (;;) {
      const { chapters, texts } = await this.games.chapters(id);
      const audit = new Audit(chapters, texts);
      if (!caller.admin || !audit.owesLook) return audit;
      await this.games.send(id, caller, { type: 'look', seat: null });
    }
  }
}
