import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { isModerator, isRunning, seatOf } from '#domain';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { NodeIndex } from '../lists/node-index.js';
import { LOG } from '../providers.js';

type Why = 'erased' | 'suspended';

/** Takes an account that can no longer play out of its games (H6). Safe to repeat. */
@Injectable()
export class Departures {
  constructor(
    @Inject(LOG) private readonly log: Logger,
    private readonly index: NodeIndex,
    private readonly games: Games,
  ) {}

  async leaveGames(account: string, why: Why): Promise<void> {
    await this.index.projectors.games.sync();
    for (const id of await this.index.read('games', (games) => games.engagements(account))) {
      await this.leave(id, account, why).catch((err: unknown) => {
        // A damaged game cannot be left, and must not hold up the rest.
        if (!(err instanceof ApiError)) throw err;
        this.log.error({ err, game: id, account }, `An account that is ${why} could not leave a game`);
      });
    }
  }

  /** A moderator cannot leave a game that has begun (T14). It is abandoned, unless the moderator may yet come back. */
  private async leave(gameId: string, account: string, why: Why): Promise<void> {
    await this.games.work(gameId, (batch) => {
      const { game } = batch;
      if (!game || game.ending) return;
      const by = { kind: 'account', account } as const;
      const moderates = isModerator(game, account);
      if (moderates && isRunning(game.phase)) {
        if (why === 'erased') batch.decide({ type: 'forsake', by });
      } else if (moderates || seatOf(game, account)?.present) {
        batch.decide({ type: 'leaveGame', by });
      }
    });
  }
}
