import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Phase } from '#domain';
import { StoreUnavailable } from '#event-store';
import { ERASED, type Part, type Summary } from '#projections';
import { openText } from '#record';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { optionalCode } from '../codes.js';
import { presentPhase } from '../games/presenters/game-view.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { LOG } from '../providers.js';
import { cursorOf, type GameFilter, type Paging, selectionOf } from './filters.js';
import type { Listing } from './index-file/games.js';
import { NodeIndex } from './node-index.js';

export interface GameSummary extends Omit<Summary, 'host'> {
  readonly hostName: string;
  readonly phase: Phase & { readonly id: string };
}

export interface GamePage {
  readonly games: readonly GameSummary[];
  readonly next: string | null;
}

export interface HistoryPage {
  readonly entries: readonly (Partial<Part> & { readonly game: GameSummary })[];
  readonly next: string | null;
}

export interface Listed extends Paging {
  readonly filter?: GameFilter | null;
}

/** Pages of games, from the node's index. */
@Injectable()
export class Lists {
  constructor(
    private readonly index: NodeIndex,
    private readonly accounts: Accounts,
    private readonly games: Games,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** The listed games and the caller's own; with `unlisted`, every game. */
  async page({ filter: given, ...paging }: Listed, caller: Caller, unlisted = false): Promise<GamePage> {
    const filter = given ?? {};
    const player = optionalCode(filter.player);
    if (player !== null && player !== caller.id) {
      if (!caller.admin) throw new ApiError('FORBIDDEN', 'account.gamesArePrivate');
      if (filter.mine) throw new ApiError('BAD_USER_INPUT', 'lists.mineOrPlayer');
    }
    const shelves = filter.mine || player !== null ? [] : unlisted ? [true, false] : [true];
    const { entries, next } = await this.find(filter, paging, shelves, player ?? caller.id);
    return { games: entries.map(({ game }) => game), next };
  }

  history(account: string, paging: Paging): Promise<HistoryPage> {
    return this.find({ phase: ['OVER'] }, paging, [], account);
  }

  async present(listing: Listing): Promise<GameSummary> {
    const { host: _host, hostText: _hostText, ...summary } = listing;
    const hostName = await this.hostName(listing).catch((err: unknown) => {
      if (err instanceof StoreUnavailable) throw err;
      this.log.error({ err, game: listing.id }, "A host's name cannot be read");
    });
    return { ...summary, hostName: hostName ?? ERASED, phase: presentPhase(listing.id, listing.phase) };
  }

  private async find(filter: GameFilter, paging: Paging, shelves: boolean[], account: string): Promise<HistoryPage> {
    const found = await this.index.games.find(selectionOf(filter, paging), shelves, account);
    const last = found.length > paging.first ? found[paging.first - 1]?.listing : undefined;
    const entries = found
      .slice(0, paging.first)
      .map(async ({ listing, part }) => ({ ...part, game: await this.present(listing) }));
    return { entries: await Promise.all(entries), next: last ? cursorOf([last.createdAt, last.id]) : null };
  }

  private async hostName({ id, host, hostText }: Listing): Promise<string | undefined> {
    // A text is stored once, and this one first came as something other than a name.
    if (!hostText) return (await this.games.chapters(id)).texts.get(host)?.text;
    const key = 'author' in hostText ? await this.accounts.keyOf(hostText.author) : undefined;
    return openText(hostText, () => key)?.text;
  }
}
