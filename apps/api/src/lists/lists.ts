import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Phase, TextId } from '#domain';
import { StoreUnavailable } from '#event-store';
import { ERASED } from '#projections';
import { type Part, type Summary } from '#projections/lists';
import { openText, type StoredText } from '#record';
import { optionalCode } from '../codes.js';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { presentPhase } from '../games/presenters/game-view.js';
import { SeriesStore } from '../games/series.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { LOG } from '../providers.js';
import type { QueryGamesArgs } from '../schema.generated.js';
import { cursorOf, type Paging, selectionOf } from './filters.js';
import type { Found } from './index-file/games.js';
import { NodeIndex } from './node-index.js';

export interface GameSummary extends Omit<Summary, 'host' | 'hostMask'> {
  readonly hostName: string;
  readonly phase: Phase & { readonly id: string };
  /** The API gives these to the admin alone. */
  readonly parts: readonly Part[];
}

export interface GamePage {
  readonly games: readonly GameSummary[];
  readonly next: string | null;
}

export interface HistoryPage {
  readonly entries: readonly (Partial<Part> & { readonly game: GameSummary })[];
  readonly next: string | null;
}

export type Named<Row> = Row & { readonly name: string };

const REPLACED = { seat: null, role: null, won: false };

/** Pages of games, from the node's index. */
@Injectable()
export class Lists {
  constructor(
    private readonly index: NodeIndex,
    private readonly accounts: Accounts,
    private readonly games: Games,
    private readonly series: SeriesStore,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** The listed games, the caller's own, and all of a series that it organises; with `unlisted`, every game. */
  async page({ filter: given, ...paging }: QueryGamesArgs, caller: Caller, unlisted = false): Promise<GamePage> {
    const filter = given ?? {};
    const player = optionalCode(filter.player);
    if (player !== null && player !== caller.id) {
      if (!caller.admin) throw new ApiError('FORBIDDEN', 'account.gamesArePrivate');
      if (filter.mine) throw new ApiError('BAD_USER_INPUT', 'lists.mineOrPlayer');
    }
    const organises = filter.series != null && (await this.series.get(filter.series)).organisers.has(caller.id);
    const shelves = filter.mine || player !== null ? [] : unlisted || organises ? [true, false] : [true];
    const selection = selectionOf(filter, paging);
    const found = await this.index.read('games', (games) => games.find(selection, shelves, player ?? caller.id));
    return this.pageOf(found, paging);
  }

  async history(account: string, paging: Paging): Promise<HistoryPage> {
    const selection = selectionOf({ phase: ['OVER'], anyRuleset: true }, paging);
    const found = await this.index.readLatest('games', (games) => games.find(selection, [], account));
    const { games, next } = await this.pageOf(found, paging);
    const entries = games.map((game) => {
      const part = game.parts.find((candidate) => candidate.account === account);
      return { ...part, ...(part?.replaced && REPLACED), game };
    });
    return { entries, next };
  }

  async present({ listing, parts }: Found): Promise<GameSummary> {
    const { host, hostMask, hostText, title, titleText, ...summary } = listing;
    return {
      ...summary,
      hostName: hostMask ?? (await this.textOf(listing.id, host, hostText)),
      title: title && (await this.textOf(listing.id, title, titleText)),
      phase: presentPhase(listing.id, listing.phase),
      parts,
    };
  }

  async read(text: StoredText): Promise<string> {
    const key = 'author' in text ? await this.accounts.keyOf(text.author) : undefined;
    return openText(text, () => key)?.text ?? ERASED;
  }

  async nameOf(account: string): Promise<string> {
    return (await this.accounts.find(account))?.name ?? ERASED;
  }

  named<Row extends { readonly account: string }>(rows: readonly Row[]): Promise<Named<Row>[]> {
    return Promise.all(rows.map(async (row) => ({ ...row, name: await this.nameOf(row.account) })));
  }

  private async pageOf(found: readonly Found[], paging: Paging): Promise<GamePage> {
    const last = found.length > paging.first ? found[paging.first - 1]?.listing : undefined;
    const games = await Promise.all(found.slice(0, paging.first).map((game) => this.present(game)));
    return { games, next: last ? cursorOf([last.createdAt, last.id]) : null };
  }

  /** One game's damage must not fail a whole list. */
  private async textOf(game: string, id: TextId, stored: StoredText | undefined): Promise<string> {
    try {
      // Format 1 stored a text once, so the index lacks a name that first came as a message.
      return stored ? await this.read(stored) : ((await this.games.chapters(game)).texts.get(id)?.text ?? ERASED);
    } catch (err) {
      if (err instanceof StoreUnavailable) throw err;
      this.log.error({ err, game }, "A host's name or a title cannot be read");
      return ERASED;
    }
  }
}
