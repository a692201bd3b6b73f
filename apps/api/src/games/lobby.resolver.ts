import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import type { Lang } from '#words';
import { type RoleSetup, type Ruleset, settingsOver } from '#domain';
import { Definitions } from '../catalogue/definitions.js';
import { noSuchRuleset, Rulesets } from '../catalogue/rulesets.js';
import { code } from '../codes.js';
import { ApiError } from '../errors.js';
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

function setupIn({ setups }: Ruleset, { setup, roles }: CreateGameInput): RoleSetup | undefined {
  if (setup == null) return undefined;
  if (roles) throw new ApiError('BAD_USER_INPUT', 'ruleset.setupAndRoles');
  const found = setups.find((known) => known.code === code(setup));
  if (!found) throw new ApiError('BAD_USER_INPUT', 'ruleset.noSuchSetup', { setup });
  return found;
}

/** The commands that open a table and fill it. */
@Resolver()
export class LobbyResolver {
  constructor(
    private readonly games: Games,
    private readonly commands: Commands,
    private readonly series: SeriesStore,
    private readonly rulesets: Rulesets,
    private readonly definitions: Definitions,
  ) {}

  @Mutation()
  async createGame(@Args('input') input: CreateGameInput, @Context('caller') caller: Caller): Promise<GameView> {
    const { commandId, moderated, fixedDeal } = input;
    const { key } = authorOf(caller);
    const gameId = commandId == null ? randomGameId() : derivedGameId(key, commandId);
    const series = input.series == null ? undefined : await this.series.admit(input.series, caller);
    const ruleset = await this.rulesets.find(input.ruleset);
    if (!ruleset) throw noSuchRuleset('BAD_USER_INPUT', input.ruleset).with({ rule: 'T3' });
    const setup = setupIn(ruleset, input);
    await this.definitions.keep(ruleset);
    const title = cleanLine(input.title);
    const live = await this.games.create(gameId, caller, ruleset, (batch) => {
      const options = {
        series,
        title: title === null ? undefined : batch.write(authorOf(caller), title),
        ruleset,
        roles: setup?.roles ?? input.roles?.map(code) ?? null,
        settings: settingsOver(setup, settingsFrom(input.settings)),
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
