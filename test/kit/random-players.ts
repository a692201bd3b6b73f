import {
  abilityOf,
  channelsOf,
  type Decision,
  dueAt,
  endsEarly,
  type Game,
  type Intent,
  isRunning,
  knowledgeOf,
  living,
  mayClaim,
  type Seat,
  seatOf,
  voteOptions,
} from '#domain';
import type { Dice } from './dice.js';
import { issuerOf, movesOf, randomOrder, unlessRefused } from './random-choices.js';
import { hostingTurn, mutiny, type Turn } from './random-hosting.js';
import { rulesOf, type Table } from './table.js';

export interface Hooks {
  /** With the settings and commands of H1 to H12 too. */
  readonly hosting?: boolean;
  /** Called after each command that was recorded, the first included. */
  readonly after?: (table: Table, decision: Decision) => void;
  /** Stops the game early, between two commands. */
  readonly until?: (table: Table) => boolean;
}

/** Everybody at one table. Each generator yields commands, and sees the game as the earlier ones left it. */
export class Players {
  private newcomers = 0;

  constructor(
    private readonly table: Table,
    private readonly dice: Dice,
    private readonly hooks: Hooks,
  ) {}

  private get game(): Game {
    return this.table.game;
  }

  play(size: number): void {
    if (this.game.phase.kind === 'LOBBY' && !this.run(this.lobby(size))) return;
    while (isRunning(this.game.phase)) if (!this.run(this.phase())) return;
    this.run(this.afterwards());
  }

  /** Until the phase ends. False if the game was stopped early. */
  private run(turns: Iterable<Turn>): boolean {
    const { table, dice, hooks } = this;
    const { index } = this.game.phase;
    for (const [by, intent, unsure] of turns) {
      if (hooks.until?.(table)) return false;
      const recorded = table.decisions.length;
      const id = dice.chance(0.05) && intent.type !== 'expire' ? { id: `command ${recorded}` } : {};
      table.now = intent.type === 'expire' ? dueAt(this.game) : table.now + 1;
      // A retraction, and a list that may overlap earlier ones, are the commands whose refusal no view foretells.
      const mayFail =
        unsure ||
        intent.type === 'retract' ||
        (intent.type === 'act' && abilityOf(table.ruleset, intent.ability).overlap < Infinity);
      if (mayFail) unlessRefused(() => table.send(by, { ...intent, ...id }));
      else table.send(by, { ...intent, ...id });
      if (table.decisions.length > recorded) hooks.after?.(table, table.decisions[recorded]!);
      if (this.game.phase.index !== index) break;
    }
    return true;
  }

  private newcomer(): string {
    return `guest ${this.table.decisions.length}.${++this.newcomers}`;
  }

  private *lobby(size: number): Iterable<Turn> {
    const { dice } = this;
    while (this.game.seats.length < size) {
      const name = this.newcomer();
      if (dice.chance(0.1)) {
        yield [this.game.host.account, { type: 'addBots', names: [name] }];
        continue;
      }
      yield [name, { type: 'joinGame', name, entropy: dice.chance(0.3) ? name : null }];
      if (dice.chance(0.05)) yield [name, { type: 'say', channel: 'PUBLIC', text: 'hello' }];
      const seat = dice.pick(this.game.seats.slice(0, -1).concat(this.game.seats[0]!));
      if (!dice.chance(0.06)) continue;
      if (seat.account !== null && dice.chance(0.5)) yield [seat.account, { type: 'leaveGame' }];
      else yield [this.game.host.account, { type: 'removeSeat', seat: seat.number }, true];
      yield* this.hosting(1);
    }
    yield [this.game.host.account, { type: 'startGame' }];
  }

  private *phase(): Iterable<Turn> {
    const { dice } = this;
    const suspect = dice.pick(living(this.game)).number;
    const quiet = dice.chance(0.15);
    for (const { number } of dice.shuffle(this.game.seats)) {
      yield* this.hosting(0.5);
      if (dice.chance(0.04)) yield* this.comingsAndGoings(number);
      if (this.seat(number).present && !dice.chance(quiet ? 0.9 : 0.1)) yield* this.turn(number, suspect);
    }
    yield* this.officials();

    const { header, phase } = this.game;
    if (header.moderated && dice.chance(0.4)) yield [this.game.host.account, { type: 'advancePhase' }];
    if (dice.chance(phase.endsAt === null ? 0.005 : 0.6)) yield [{ kind: 'clock' }, { type: 'expire' }];
    for (const seat of dice.shuffle(living(this.game))) {
      if (seat.present) yield [issuerOf(seat), { type: 'ready', ready: true }];
    }
    if (this.game.pause) {
      const resumer = header.moderated
        ? this.game.host
        : living(this.game).find((seat) => seat.account && seat.present);
      if (resumer) yield [resumer.account!, { type: 'resume' }];
    }
    if (!this.game.pause && (this.game.phase.endsAt === null || endsEarly(header.settings))) {
      throw new Error('Everybody is ready, and the phase goes on');
    }
    for (;;) yield [{ kind: 'clock' }, { type: 'expire' }];
  }

  private *hosting(chance: number): Iterable<Turn> {
    const { dice, table } = this;
    if (!this.hooks.hosting || !dice.chance(chance)) return;
    if (!this.game.header.moderated && dice.chance(0.05)) yield* mutiny(dice, table);
    else yield hostingTurn(dice, table, this.newcomer());
  }

  private seat(number: number): Seat {
    return this.game.seats[number - 1]!;
  }

  private *turn(number: number, suspect: number): Iterable<Turn> {
    const { dice } = this;
    const ruleset = rulesOf(this.game);
    const by = issuerOf(this.seat(number));
    const knowledge = knowledgeOf(this.game, this.seat(number));
    for (const channel of channelsOf(ruleset, knowledge)) {
      if (channel !== 'WHISPER' && dice.chance(0.06)) yield [by, { type: 'say', channel, text: `words of ${number}` }];
    }
    if (!this.seat(number).alive) return;

    const { header, host } = this.game;
    const relayed = this.hooks.hosting && header.moderated && by.kind === 'account' && dice.chance(0.1);
    const play = (intent: Intent<'act' | 'retract' | 'vote' | 'ready'>): Turn =>
      relayed ? [host.account, { ...intent, seat: number }] : [by, intent];

    for (let orders = dice.between(1, 3); orders > 0; orders--) {
      // Going all-in ends the Joker's game, one way or the other.
      const moves = movesOf(this.game, this.seat(number)).filter((m) => m.ability !== 'all-in' || dice.chance(0.06));
      const truth = dice.chance(0.5) ? this.game.seats.map(({ role }) => role) : undefined;
      if (moves.length === 0) break;
      yield play(randomOrder(dice, dice.pick(moves), truth));
    }
    for (const { ability, via } of this.seat(number).orders) {
      if (dice.chance(0.08)) yield play({ type: 'retract', ability, via });
    }

    const options = voteOptions(knowledge);
    if (options.length > 0 && dice.chance(0.6)) {
      yield play({
        type: 'vote',
        target: dice.chance(header.settings.majority ? 0.9 : 0.3) ? suspect : dice.pick(options),
      });
      if (dice.chance(0.1)) yield [by, { type: 'vote', target: null }];
    }
    if (mayClaim(knowledge) && dice.chance(0.08)) {
      const { code, faction } = dice.pick(ruleset.roles);
      const what = dice.chance(0.5) ? { role: code, faction: null } : { role: null, faction };
      yield [by, { type: 'claim', about: dice.pick(this.game.seats).number, ...what }];
    }
    if (dice.chance(0.1)) yield play({ type: 'ready', ready: true });
    if (dice.chance(0.04)) yield [by, { type: 'ready', ready: false }];
  }

  private *comingsAndGoings(number: number): Iterable<Turn> {
    const { dice } = this;
    const { account: player, present } = this.seat(number);
    if (player === null) return;
    if (present) yield [player, { type: 'leaveGame' }];
    const { header, host } = this.game;
    const name = this.newcomer();
    if (dice.chance(0.3)) yield [player, { type: 'joinGame', name: player, entropy: null }];
    else if (dice.chance(0.4) && (header.moderated || seatOf(this.game, host.account)?.present)) {
      const heir = header.moderated && dice.chance(0.5) ? name : null;
      yield [host.account, { type: 'handSeat', seat: number, account: heir, name }, true];
    }
  }

  private *officials(): Iterable<Turn> {
    const { dice, game } = this;
    if (dice.chance(0.03)) yield [{ kind: 'admin' }, { type: 'look', seat: dice.pick([null, 1, 2]) }];
    if (dice.chance(0.003)) yield [{ kind: 'admin' }, { type: 'endGame' }];
    if (!game.header.moderated) return;
    if (dice.chance(0.05)) yield [game.host.account, { type: 'say', channel: 'PUBLIC', text: 'order, please' }];
    for (const ruling of rulesOf(game).rulings) {
      if (dice.chance(0.06))
        yield [game.host.account, { type: 'moderate', seat: dice.pick(living(game)).number, ruling }];
    }
  }

  private *afterwards(): Iterable<Turn> {
    const { dice, game } = this;
    const talker = game.seats.find(({ present, muted }) => present && !muted);
    if (talker && dice.chance(0.3)) yield [issuerOf(talker), { type: 'say', channel: 'PUBLIC', text: 'good game' }];
    if (game.header.moderated && dice.chance(0.2))
      yield [game.host.account, { type: 'offerRematch', gameId: 'rematch' }];
  }
}
