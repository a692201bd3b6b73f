import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { type Game, type Intent, type TextId } from '#domain';
import type { Lang } from '#words';
import { code, optionalCode } from '../codes.js';
import { ApiError } from '../errors.js';
import { Accounts } from '../identity/accounts.js';
import type { Caller } from '../identity/caller.js';
import { nameKey } from '../identity/names.js';
import type {
  AccountCommand,
  DeadlineInput,
  GameCommand,
  HandSeatInput,
  ModerateInput,
  MuteInput,
  ReadmitInput,
  SeatCommand,
} from '../schema.generated.js';
import { Commands } from './commands.js';
import { type Composer, issuerOf } from './games.js';
import { authorOf, cleanText, Names } from './inputs.js';
import type { GameView } from './presenters/game-view.js';
import type { Batch } from './runtime/batch.js';
import { barredNames, hostKnowsAs } from './seating.js';

/** The commands of a host or a moderator. */
@Resolver()
export class HostingResolver {
  constructor(
    private readonly commands: Commands,
    private readonly accounts: Accounts,
  ) {}

  @Mutation()
  removeSeat(@Args('input') input: SeatCommand, @Context('caller') caller: Caller): Promise<GameView> {
    const { seat, name } = input;
    return this.commands.send(input, caller, (batch, game) => {
      const intent = { type: 'removeSeat', seat } as const;
      if (name == null || hostKnowsAs(game, seat, name, (id) => batch.read(id))) return intent;
      // Whoever may not remove anybody hears of that first.
      batch.rehearse({ ...intent, by: issuerOf(caller) });
      throw new ApiError('ILLEGAL_MOVE', 'hosting.wrongName', { seat }).with({ rule: 'H5' });
    });
  }

  @Mutation()
  readmit(@Args('input') input: ReadmitInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, (batch, game) => {
      const names = barredNames(game, (id) => batch.read(id)).map(nameKey);
      return { type: 'readmit', account: game.barred[names.indexOf(nameKey(input.name.trim()))]?.account ?? null };
    });
  }

  @Mutation()
  async handSeat(
    @Args('input') input: HandSeatInput,
    @Context('caller') caller: Caller,
    @Context('lang') lang: Lang,
  ): Promise<GameView> {
    const account = optionalCode(input.accountId);
    const intent = (name: TextId): Intent => ({ type: 'handSeat', seat: input.seat, account, name });
    const toBot: Composer = (batch, game) => intent(new Names(batch, game).forBot(lang));
    return this.commands.send(input, caller, account === null ? toBot : await this.handingTo(account, caller, intent));
  }

  @Mutation()
  async handOffice(@Args('input') input: AccountCommand, @Context('caller') caller: Caller): Promise<GameView> {
    const account = code(input.accountId);
    const composer = await this.handingTo(account, caller, (name) => ({ type: 'handOffice', account, name }));
    return this.commands.send(input, caller, composer);
  }

  @Mutation()
  takeHost(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'takeHost' });
  }

  @Mutation()
  setDeadline(@Args('input') input: DeadlineInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'setDeadline', endsAt: input.endsAt ?? null });
  }

  @Mutation()
  pause(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'pause' });
  }

  @Mutation()
  resume(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'resume' });
  }

  @Mutation()
  advancePhase(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'advancePhase' });
  }

  @Mutation()
  moderate(@Args('input') input: ModerateInput, @Context('caller') caller: Caller): Promise<GameView> {
    const reason = cleanText(input.reason);
    return this.commands.send(input, caller, (batch) => ({
      type: 'moderate',
      seat: input.seat,
      ruling: input.ruling,
      text: reason === null ? undefined : batch.write(authorOf(caller), reason),
      withdraw: input.withdraw || undefined,
    }));
  }

  @Mutation()
  mute(@Args('input') input: MuteInput, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'mute', seat: input.seat, muted: input.muted });
  }

  @Mutation()
  endGame(@Args('input') input: GameCommand, @Context('caller') caller: Caller): Promise<GameView> {
    return this.commands.send(input, caller, { type: 'endGame' });
  }

  /** Composes a command that brings an account to the table, under a name of its own. */
  private async handingTo(account: string, caller: Caller, intent: (name: TextId) => Intent): Promise<Composer> {
    const { caller: heir, suspended } = await this.accounts.load(account);
    return (batch: Batch, game: Game) => {
      if (heir && !suspended) return intent(new Names(batch, game).forPlayer(authorOf(heir), heir.name));
      // Only who may give the command learns whether the account exists.
      batch.rehearse({ ...intent(game.host.name), by: issuerOf(caller) });
      throw new ApiError('BAD_USER_INPUT', 'account.notFound');
    };
  }
}
