import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { seatOf } from '#domain';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import type {
  ActInput,
  ClaimInput,
  GameCommand,
  ReadyInput,
  RetractInput,
  SayInput,
  VoteInput,
  WillInput,
} from '../schema.generated.js';
import { Commands } from './commands.js';
import { code, optionalCode } from '../codes.js';
import { authorOf, cleanText } from './inputs.js';
import type { GameView } from './presenters/game-view.js';

/** The commands of a game in progress. */
@Resolver()
export class PlayResolver {
  constructor(private readonly commands: Commands) {}

  @Mutation()
  startGame(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'startGame' });
  }

  @Mutation()
  act(@Args('input') input: ActInput, @Context('caller') caller: Caller): Promise<GameView> {
    const text = cleanText(input.text);
    return this.commands.send(input, caller, (batch) => ({
      type: 'act',
      seat: input.seat ?? undefined,
      ability: code(input.ability),
      via: optionalCode(input.via),
      targets: input.targets,
      roles: input.roles.map(code),
      untracked: input.untracked.map(code),
      text: text && batch.write(authorOf(caller), text),
    }));
  }

  @Mutation()
  retract(@Args('input') input: RetractInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, {
      type: 'retract',
      seat: input.seat ?? undefined,
      ability: code(input.ability),
      via: optionalCode(input.via),
    });
  }

  @Mutation()
  vote(@Args('input') input: VoteInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, {
      type: 'vote',
      seat: input.seat ?? undefined,
      target: input.target ?? null,
      nobody: input.nobody || undefined,
    });
  }

  @Mutation()
  ready(@Args('input') input: ReadyInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'ready', seat: input.seat ?? undefined, ready: input.ready });
  }

  @Mutation()
  say(@Args('input') input: SayInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, (batch) => {
      const text = cleanText(input.text);
      if (!text) throw new ApiError('BAD_USER_INPUT', 'play.blankMessage');
      return {
        type: 'say',
        channel: input.channel,
        to: input.to ?? undefined,
        text: batch.write(authorOf(caller), text),
      };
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
  writeWill(@Args('input') input: WillInput, @Context('caller') caller: Caller): Promise<GameView> {
    const text = cleanText(input.text);
    return this.commands.send(input, caller, (batch) => ({
      type: 'writeWill',
      text: text && batch.write(authorOf(caller), text),
    }));
  }
}
