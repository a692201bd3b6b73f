import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { type Channel, type Faction, type Ruling, seatOf } from '#domain';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { Commands, type GameInput } from './commands.js';
import { code, optionalCode } from '../codes.js';
import { authorOf, cleanText, type Nullable } from './inputs.js';
import type { GameView } from './presenters/game-view.js';

type AbilityInput = GameInput & { ability: string; via?: string | null };
type ActInput = AbilityInput & { targets: number[]; roles: string[]; untracked: string[]; text?: string | null };
type ClaimInput = GameInput & Nullable<{ about: number; role: string; faction: Faction }>;

/** The commands of a game in progress. */
@Resolver()
export class PlayResolver {
  constructor(private readonly commands: Commands) {}

  @Mutation()
  startGame(@Args('input') input: GameInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'startGame' });
  }

  @Mutation()
  act(@Args('input') input: ActInput, @Context('caller') caller: Caller): Promise<GameView> {
    const text = cleanText(input.text);
    return this.commands.send(input, caller, (batch) => ({
      type: 'act',
      ability: code(input.ability),
      via: optionalCode(input.via),
      targets: input.targets,
      roles: input.roles.map(code),
      untracked: input.untracked.map(code),
      text: text && batch.write(authorOf(caller), text),
    }));
  }

  @Mutation()
  retract(@Args('input') input: AbilityInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, {
      type: 'retract',
      ability: code(input.ability),
      via: optionalCode(input.via),
    });
  }

  @Mutation()
  vote(
    @Args('input') input: GameInput & { target?: number | null },
    @Context('caller') caller: Caller,
  ): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'vote', target: input.target ?? null });
  }

  @Mutation()
  ready(@Args('input') input: GameInput & { ready: boolean }, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'ready', ready: input.ready });
  }

  @Mutation()
  say(
    @Args('input') input: GameInput & { channel: Channel; text: string },
    @Context('caller') caller: Caller,
  ): Promise<GameView> {
    return this.commands.send(input, caller, (batch) => {
      const text = cleanText(input.text);
      if (!text) throw new ApiError('BAD_USER_INPUT', 'A message cannot be blank.');
      return { type: 'say', channel: input.channel, text: batch.write(authorOf(caller), text) };
    });
  }

  @Mutation()
  claim(@Args('input') input: ClaimInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, (_, game) => ({
      type: 'claim',
      about: input.about ?? seatOf(game, caller.id)?.number ?? 0,
      role: optionalCode(input.role),
      faction: input.faction ?? null,
    }));
  }

  @Mutation()
  advancePhase(@Args('input') input: GameInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'advancePhase' });
  }

  @Mutation()
  moderate(
    @Args('input') input: GameInput & { seat: number; ruling: Ruling },
    @Context('caller') caller: Caller,
  ): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'moderate', seat: input.seat, ruling: input.ruling });
  }

  @Mutation()
  endGame(@Args('input') input: GameInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'endGame' });
  }
}
