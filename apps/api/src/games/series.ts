import { Inject, Injectable } from '@nestjs/common';
import { Conflict, type EventStore } from '#event-store';
import { lockText, saltText, type StoredText } from '#record';
import { code } from '../codes.js';
import { ApiError } from '../errors.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { STORE } from '../providers.js';
import { authorOf, derivedGameId, isGameId, randomGameId } from './inputs.js';
import { SERIES_STREAM, type SeriesChange, type SeriesEvent } from './series-events.js';

export interface Series {
  readonly id: string;
  readonly name: StoredText;
  readonly founder: string;
  readonly organisers: Set<string>;
  readonly struck: Set<string>;
  /** Of its stream. */
  readonly length: number;
}

/** A series is read whole each time, so its record has a bound. */
const MOST_CHANGES = 2000;

/** Series of games (H14): who organises each, and which games are struck from its standings. */
@Injectable()
export class SeriesStore {
  constructor(
    @Inject(STORE) private readonly store: EventStore,
    private readonly accounts: Accounts,
  ) {}

  async get(typedId: string): Promise<Series> {
    const id = code(typedId);
    const rows = isGameId(id) ? await this.store.read(SERIES_STREAM + id) : [];
    const [founded, ...events] = rows.map(({ data }) => JSON.parse(data) as SeriesEvent);
    if (founded?.type !== 'SeriesFounded') throw new ApiError('NOT_FOUND', 'series.notFound');
    const [organisers, struck] = [new Set([founded.account]), new Set<string>()];
    for (const event of events) {
      if (event.type === 'OrganiserNamed') organisers[event.organiser ? 'add' : 'delete'](event.account);
      if (event.type === 'GameStruck') struck[event.struck ? 'add' : 'delete'](event.game);
    }
    return { id, name: founded.name, founder: founded.account, organisers, struck, length: rows.length };
  }

  /** The series' id, if the caller may create games in it. */
  async admit(id: string, caller: Caller): Promise<string> {
    const series = await this.get(id);
    requireOrganiser(series, caller);
    return series.id;
  }

  async found(caller: Caller, name: string, commandId: string | null | undefined): Promise<Series> {
    const author = authorOf(caller);
    const id = commandId == null ? randomGameId() : derivedGameId(author.key, JSON.stringify(['series', commandId]));
    const locked = lockText(author, saltText(author, id, name));
    await this.append(id, 0, { type: 'SeriesFounded', account: caller.id, name: locked });
    return this.get(id);
  }

  /** The founder names and dismisses organisers, and so does the admin, for a founder who has gone. */
  nameOrganiser(id: string, caller: Caller, account: string, organiser: boolean): Promise<Series> {
    return this.change(id, async ({ founder, organisers }) => {
      const resigns = account === caller.id && !organiser;
      if (caller.id !== founder && !caller.admin && !resigns) throw new ApiError('FORBIDDEN', 'series.founderOnly');
      if (organisers.has(account) === organiser) return undefined;
      if (account === founder) throw new ApiError('BAD_USER_INPUT', 'series.founderStays');
      if (organiser && !(await this.accounts.find(account))) throw new ApiError('BAD_USER_INPUT', 'account.notFound');
      return { type: 'OrganiserNamed', account, organiser, by: caller.id };
    });
  }

  strike(id: string, caller: Caller, game: string, struck: boolean): Promise<Series> {
    return this.change(id, async (series) => {
      requireOrganiser(series, caller);
      if (series.struck.has(game) === struck) return undefined;
      const [created] = isGameId(game) ? await this.store.read(`game-${game}`) : [];
      const { header } = JSON.parse(created?.data ?? '{}') as { header?: { series?: string } };
      if (header?.series !== series.id) throw new ApiError('BAD_USER_INPUT', 'series.foreignGame');
      return { type: 'GameStruck', game, struck, by: caller.id };
    });
  }

  /** Appends what `decide` gives, deciding again if somebody else wrote first. */
  private async change(id: string, decide: (series: Series) => Promise<SeriesChange | undefined>): Promise<Series> {
    for (;;) {
      const series = await this.get(id);
      const change = await decide(series);
      if (!change) return series;
      if (series.length > MOST_CHANGES)
        throw new ApiError('FORBIDDEN', 'series.tooManyChanges', { most: MOST_CHANGES });
      if (await this.append(series.id, series.length, change)) return this.get(id);
    }
  }

  /** False if somebody else appended first. */
  private async append(id: string, length: number, change: SeriesChange): Promise<boolean> {
    const data = JSON.stringify({ ...change, at: Date.now() } satisfies SeriesEvent);
    try {
      await this.store.append(SERIES_STREAM + id, length, [{ type: change.type, data, metadata: '{}' }]);
      return true;
    } catch (error) {
      if (error instanceof Conflict) return false;
      throw error;
    }
  }
}

function requireOrganiser({ organisers }: Series, caller: Caller): void {
  if (!organisers.has(caller.id)) throw new ApiError('FORBIDDEN', 'series.organisersOnly');
}
