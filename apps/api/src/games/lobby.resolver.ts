import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { type Game, type Intent, rulesetOf, seatOf } from '#domain';
import { ApiError } from '../errors.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { cleanName } from '../identity/names.js';
import type {
  AddBotsInput,
  CreateGameInput,
  GameCommand,
  HandSeatInput,
  JoinGameInput,
  SeatCommand,
} from '../schema.generated.js';
import { Commands } from './commands.js';
import { Games, issuerOf } from './games.js';
import { code, optionalCode } from '../codes.js';
import {
  authorOf,
  cleanLine,
  derivedGameId,
  lockJoinCode,
  Names,
  randomGameId,
  randomHex,
  settingsFrom,
} from './inputs.js';
import type { GameView } from './presenters/game-view.js';
import type { Batch } from './runtime/batch.js';
import type { LiveGame } from './runtime/live-game.js';
import { SeriesStore } from './series.js';
import { Viewpoint } from './viewpoint.js';

type Options = Pick<
  Intent<'createGame'>,
  'ruleset' | 'roles' | 'settings' | 'joinCode' | 'moderated' | 'fixedDeal' | 'entropy' | 'title' | 'series'
>;

const SECRET_DIGITS = 64;

function create(batch: Batch, gameId: string, host: Caller, options: Options, seed?: string | null): void {
  batch.decide({
    type: 'createGame',
    by: issuerOf(host),
    ...options,
    gameId,
    salt: randomHex(SECRET_DIGITS),
    seed: seed ?? randomHex(SECRET_DIGITS),
    seedChosen: seed != null,
    name: batch.write(authorOf(host), host.name),
  });
}

function joining(batch: Batch, game: Game, player: Caller, name: string, entropy: string | null = null): Intent {
  const author = authorOf(player);
  return {
    type: 'joinGame',
    name: seatOf(game, player.id)?.name ?? new Names(batch, game).forPlayer(author, name),
    entropy,
  };
}

function addingBots(batch: Batch, game: Game, count: number): Intent {
  const names = new Names(batch, game);
  // One more than any table holds is enough to be refused.
  const length = Math.min(count, rulesetOf(game.header.ruleset).lists.max + 1);
  return { type: 'addBots', names: Array.from({ length }, () => names.forBot()) };
}

/** The commands that change who sits at a table. */
@Resolver()
export class LobbyResolver {
  constructor(
    private readonly games: Games,
    private readonly commands: Commands,
    private readonly accounts: Accounts,
    private readonly series: SeriesStore,
  ) {}

  @Mutation()
  async createGame(@Args('input') input: CreateGameInput, @Context('caller') caller: Caller): Promise<GameView> {
    const { commandId, moderated, fixedDeal } = input;
    const { key } = authorOf(caller);
    const gameId = commandId == null ? randomGameId() : derivedGameId(key, commandId);
    const series = input.series == null ? undefined : await this.series.admit(input.series, caller);
    const title = cleanLine(input.title);
    const live = await this.games.create(gameId, caller, (batch) => {
      const options = {
        series,
        title: title === null ? undefined : batch.write(authorOf(caller), title),
        ruleset: code(input.ruleset),
        roles: input.roles?.map(code) ?? null,
        settings: settingsFrom(input.settings),
        joinCode: lockJoinCode(input.joinCode),
        entropy: input.entropy ?? null,
      };
      create(batch, gameId, caller, { ...options, moderated, fixedDeal }, input.seed);
    });
    return Viewpoint.own(live, caller).view();
  }

  @Mutation()
  async joinGame(@Args('input') input: JoinGameInput, @Context('caller') caller: Caller): Promise<GameView> {
    await this.games.makeRoom(caller);
    return this.commands.send(input, caller, (batch, game) =>
      joining(batch, game, caller, input.name == null ? caller.name : cleanName(input.name), input.entropy),
    );
  }

  @Mutation()
  leaveGame(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'leaveGame' });
  }

  @Mutation()
  addBots(@Args('input') input: AddBotsInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, (batch, game) => addingBots(batch, game, input.count));
  }

  @Mutation()
  removeSeat(@Args('input') input: SeatCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'removeSeat', seat: input.seat });
  }

  @Mutation()
  async handSeat(@Args('input') input: HandSeatInput, @Context('caller') caller: Caller): Promise<GameView> {
    const account = optionalCode(input.accountId);
    const heir = account === null ? undefined : await this.accounts.find(account);
    return this.commands.send(input, caller, (batch, game) => {
      const names = new Names(batch, game);
      const name = heir ? names.forPlayer(authorOf(heir), heir.name) : names.forBot();
      const intent = { type: 'handSeat', seat: input.seat, account, name } as const;
      if (account === null || heir) return intent;
      batch.rehearse({ ...intent, by: issuerOf(caller) });
      throw new ApiError('BAD_USER_INPUT', 'account.notFound');
    });
  }

  /** The new lobby is whole before the old table is told of it, and asking again finishes what a failure cut short. */
  @Mutation()
  async rematch(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    const old = await this.games.open(input.gameId, caller);
    const gameId = derivedGameId(old.game.setup.salt, 'rematch');
    const offer = { type: 'offerRematch', gameId } as const;
    if (old.game.rematch === null) {
      await this.games.work(old.id, (batch) =>
        batch.rehearse({ ...offer, by: issuerOf(caller), phase: input.phase ?? undefined }),
      );
      await this.carryOver(old, gameId, caller);
    }
    await this.games.send(old.id, caller, offer, input);
    return Viewpoint.own(await this.games.work(gameId, () => {}), caller).view();
  }

  private async carryOver(old: LiveGame, gameId: string, caller: Caller): Promise<void> {
    const { header, setup, seats } = old.game;
    const guests = seats.filter(({ account, present }) => present && account !== null && account !== caller.id);
    const players = await Promise.all(guests.map(({ account }) => this.accounts.find(String(account))));
    const { seats: named } = old.chronicle.snapshotOf('spectator').view;
    const nameOf = (player: Caller): string =>
      named[seats.findIndex(({ account }) => account === player.id)]?.name ?? player.name;
    const bots = seats.filter(({ account }) => account === null).length;
    const staysInSeries = header.series && (await this.series.get(header.series)).organisers.has(caller.id);

    await this.games.create(gameId, caller, (batch) => {
      const { ruleset, settings, moderated } = header;
      const options = {
        ruleset,
        settings,
        moderated,
        roles: setup.roles,
        joinCode: setup.joinCode,
        series: staysInSeries ? header.series : undefined,
        fixedDeal: false,
        entropy: null,
      };
      const send = (by: Caller, compose: (game: Game) => Intent): void =>
        batch.decide({ ...compose(batch.game as Game), by: issuerOf(by) });
      create(batch, gameId, { ...caller, name: nameOf(caller) }, options);
      for (const player of players) if (player) send(player, (game) => joining(batch, game, player, nameOf(player)));
      if (bots > 0) send(caller, (game) => addingBots(batch, game, bots));
    });
  }
}
