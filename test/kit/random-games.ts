import {
  abilityOf,
  channelsOf,
  checkRoles,
  type Decision,
  dueAt,
  endsEarly,
  type Game,
  type Intent,
  isRunning,
  type Issuer,
  knowledgeOf,
  Legality,
  living,
  mayClaim,
  type Move,
  Refusal,
  type Seat,
  seatOf,
  type Settings,
  voteOptions,
} from '#domain';
import { Dice } from './dice.js';
import { hostingSettings, hostingTurn, mutiny, type Turn } from './random-hosting.js';
import { account, type Options, Table, rulesNamed, rulesOf } from './table.js';

export const RULESET_IDS = ['noir', 'classic'] as const;

export interface RandomOptions extends Options {
  /** How many seats the game starts with. */
  readonly seats?: number;
  /** With the settings and commands of H1 to H12 too. */
  readonly hosting?: boolean;
  /** Called after each command that was recorded, the first included. */
  readonly after?: (table: Table, decision: Decision) => void;
  /** Stops the game early, between two commands. */
  readonly until?: (table: Table) => boolean;
}

type Hooks = Pick<RandomOptions, 'hosting' | 'after' | 'until'>;

/** A whole game of lawful commands of every kind. What `options` leaves open follows from the seed. */
export function randomGame(ruleset: string, seed: number | string, options: RandomOptions = {}): Table {
  const dice = new Dice(`${ruleset} ${seed}`);
  const { seats, hosting, after, until, ...chosen } = options;
  const moderated = chosen.moderated ?? dice.chance(0.5);
  const { lists, defaultLists } = rulesNamed(ruleset);
  const wanted = chosen.roles?.length ?? seats ?? dice.between(lists.min, dice.chance(0.1) ? lists.max : 13);
  const byDefault = defaultLists.has(wanted) && dice.chance(0.15);
  const table = new Table(ruleset, moderated ? 'moderator' : 'host', {
    gameId: `${ruleset}-${seed}`,
    seed: `seed ${seed}`,
    moderated,
    roles: byDefault ? null : randomRoles(dice, ruleset, wanted, moderated),
    entropy: dice.chance(0.5) ? 'entropy' : null,
    ...chosen,
    settings: { ...randomSettings(dice, ruleset), ...(hosting && hostingSettings(dice)), ...chosen.settings },
  });
  after?.(table, table.decisions[0]!);
  new Players(table, dice, { hosting, after, until }).play(wanted);
  return table;
}

/** Plays a game that has begun to its end. */
export function playOn(table: Table, seed: number | string, hooks: Hooks = {}): void {
  new Players(table, new Dice(seed), hooks).play(table.game.seats.length);
}

export function randomRoles(dice: Dice, ruleset: string, size: number, moderated: boolean): string[] {
  const rules = rulesNamed(ruleset);
  const repeats = rules.roles.filter((role) => role.repeats);
  for (let attempt = 0; attempt < 1000; attempt++) {
    const extra = Array.from({ length: Math.max(2, size - rules.roles.length + 2) }, () => dice.pick(repeats));
    const codes = dice.some([...rules.roles, ...extra], size).map(({ code }) => code);
    if (unlessRefused(() => checkRoles(rules, codes, moderated))) return codes;
  }
  throw new Error(`${ruleset} admits no list of ${size} roles`);
}

export function randomSettings(dice: Dice, ruleset: string): Partial<Settings> {
  const { roles, defaults } = rulesNamed(ruleset);
  const codes = roles.map(({ code }) => code);
  const choices: Required<Settings> = {
    nightSeconds: dice.pick([0, 60]),
    daySeconds: dice.pick([0, 120]),
    maxNights: dice.between(2, 8),
    tie: 'RANDOM',
    revealRolesOnDeath: dice.chance(0.5),
    health: dice.between(1, 4),
    hospitalNights: dice.between(1, 3),
    prisonersVote: true,
    guises: dice.some(codes, 2).map((role) => ({ role, guises: dice.some(codes, dice.between(2, 4)) })),
    executor: false,
  };
  return Object.fromEntries(Object.entries(choices).filter(([name]) => name in defaults && dice.chance(0.3)));
}

/** An order that fits a move. With the `truth` (the roles in seat order), its guesses are right where they can be. */
export function randomOrder(dice: Dice, move: Move, truth?: readonly string[]): Intent<'act'> {
  const { ability, via, targets: seats, roles: guesses } = move;
  const count = dice.between(seats.min, seats.repeats ? seats.max : Math.min(seats.max, seats.options.length));
  const targets = seats.repeats
    ? Array.from({ length: count }, () => dice.pick(seats.options))
    : dice.some(seats.options, count);
  const roles = Array.from({ length: dice.between(guesses.min, guesses.max) }, (_, i) => {
    const right = truth?.[(guesses.per === 'SEAT' ? i + 1 : (targets[i] ?? 0)) - 1];
    return right && guesses.options.includes(right) ? right : dice.pick(guesses.options);
  });
  const text = move.text === 'REQUIRED' || (move.text === 'OPTIONAL' && dice.chance(0.5)) ? 'a note' : null;
  const untracked = move.untracked.filter(() => dice.chance(0.3));
  return { type: 'act', ability, via, targets, roles, text, untracked };
}

export const issuerOf = (seat: Seat): Issuer =>
  seat.account === null ? { kind: 'bot', seat: seat.number } : account(seat.account);

export const movesOf = (game: Game, seat: Seat): Move[] => new Legality(rulesOf(game), knowledgeOf(game, seat)).moves();

/** Whether it went through. Only a `Refusal` is caught. */
export function unlessRefused(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Everybody at one table. Each generator yields commands, and sees the game as the earlier ones left it. */
class Players {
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
