import { randomInt } from 'node:crypto';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { type Game, type Intent, seatOf } from '#domain';
import type { Lang } from '#words';
import { Definitions } from '../catalogue/definitions.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import type { GameCommand } from '../schema.generated.js';
import { Games, issuerOf } from './games.js';
import { authorOf, derivedGameId } from './inputs.js';
import type { GameView } from './presenters/game-view.js';
import type { LiveGame } from './runtime/live-game.js';
import { addingBots, create, joining } from './seating.js';
import { SeriesStore } from './series.js';
import { Viewpoint } from './viewpoint.js';

const shuffled = <T>(items: readonly T[]): T[] =>
  items.reduce<T[]>((done, item) => done.toSpliced(randomInt(done.length + 1), 0, item), []);

const humans = (accounts: readonly (string | null)[]): string[] => accounts.filter((account) => account !== null);

@Resolver()
export class RematchResolver {
  constructor(
    private readonly games: Games,
    private readonly accounts: Accounts,
    private readonly series: SeriesStore,
    private readonly definitions: Definitions,
  ) {}

  /** The new lobby is whole before the old table is told of it, and asking again finishes what a failure cut short. */
  @Mutation()
  async rematch(
    @Args('input') input: GameCommand,
    @Context('caller') caller: Caller,
    @Context('lang') lang: Lang,
  ): Promise<GameView> {
    const old = await this.games.open(input.gameId, caller);
    const gameId = derivedGameId(old.game.setup.salt, 'rematch');
    const offer = { type: 'offerRematch', gameId } as const;
    if (old.game.rematch === null) {
      await this.games.work(old.id, (batch) =>
        batch.rehearse({ ...offer, by: issuerOf(caller), phase: input.phase ?? undefined }),
      );
      await this.openLobby(old, gameId, caller, lang);
    }
    await this.games.send(old.id, caller, offer, input);
    return Viewpoint.own(await this.games.open(gameId, caller), caller).view();
  }

  /** Seats those who are present, and keeps room for the other humans who began the game (H4). */
  private async openLobby(
    { game: old, chronicle }: LiveGame,
    gameId: string,
    caller: Caller,
    lang: Lang,
  ): Promise<void> {
    const { header, setup, seats } = old;
    const { ruleset } = chronicle;
    const { settings, moderated, series, maxSeats } = header;
    const holders = seats.map(({ account }) => account);
    const began = old.dealtTo.length > 0 ? old.dealtTo : holders;
    const present = humans(seats.filter((seat) => seat.present).map(({ account }) => account));
    const expected = new Set([...humans(began), ...present, ...(moderated ? [] : [caller.id])]);
    const bots = Math.min(began.length - humans(began).length, maxSeats - expected.size);

    const others = present.filter((account) => account !== caller.id);
    const found = await Promise.all(others.map((account) => this.accounts.load(account)));
    const guests = found.flatMap(({ caller: guest, suspended }) => (guest && !suspended ? [guest] : []));
    // Lichina 1.0.0 let a moderator hand a seat to somebody who had been removed.
    const outsiders = old.barred.filter(({ account }) => !holders.includes(account));
    const barred = await Promise.all(
      outsiders.map(async (who) => ({ ...who, author: await this.accounts.find(who.account) })),
    );
    const staysInSeries = series && (await this.series.get(series)).organisers.has(caller.id);
    const nameOf = (player: Caller): string => {
      const seat = seatOf(old, player.id);
      return seat ? chronicle.read(seat.name) : player.name;
    };

    // A game of format 1 has left no definition in the store.
    await this.definitions.keep(ruleset);
    await this.games.create(gameId, caller, ruleset, (batch) => {
      const send = (by: Caller, compose: (game: Game) => Intent): void =>
        batch.decide({ ...compose(batch.game as Game), by: issuerOf(by) });
      const { roles, joinCode } = setup;
      const options = { ruleset, settings, moderated, roles, joinCode, fixedDeal: false, entropy: null };
      create(
        batch,
        gameId,
        { ...caller, name: nameOf(caller) },
        { ...options, series: staysInSeries ? series : undefined },
      );

      const kept = barred.flatMap(({ author, ...who }) => (author ? [{ ...who, author }] : []));
      send(caller, () => ({
        type: 'carryOver',
        barred: kept.map(({ account, persona }) => ({ account, persona })),
        names: kept.map(({ author, name }) => batch.write(authorOf(author), chronicle.read(name))),
        invited: header.listed ? [] : [...new Set([...expected, ...humans(holders)])],
      }));
      // In the old order, a seat's number would tell who is behind its new mask (H12).
      for (const guest of settings.anonymous ? shuffled(guests) : guests) {
        send(guest, (game) => joining(batch, game, guest, nameOf(guest)));
      }
      if (bots > 0) send(caller, (game) => addingBots(batch, game, bots, lang));
    });
  }
}
