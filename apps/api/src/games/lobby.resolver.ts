import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import type { Lang } from '#words';
import { code } from '../codes.js';
import type { Caller } from '../identity/caller.js';
import { cleanName } from '../identity/names.js';
import type { AddBotsInput, CreateGameInput, GameCommand, JoinGameInput } from '../schema.generated.js';
import { Commands } from './commands.js';
import { Games } from './games.js';
import { authorOf, cleanLine, derivedGameId, lockJoinCode, randomGameId, settingsFrom } from './inputs.js';
import type { GameView } from './presenters/game-view.js';
import { addingBots, create, joining } from './seating.js';
import { SeriesStore } from './series.js';
import { viewAfterCommand } from './viewpoint.js';

/** The commands that open a table and fill it. */
@Resolver()
export class LobbyResolver {
  constructor(
    private readonly games: Games,
    private readonly commands: Commands,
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
    return viewAfterCommand(live, caller);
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
  addBots(
    @Args('input') input: AddBotsInput,
    @Context('caller') caller: Caller,
    @Context('lang') lang: Lang,
  ): Promise<GameView> {
    return this.commands.send(input, caller, (batch, game) => addingBots(batch, game, input.count, lang));
  }
}
