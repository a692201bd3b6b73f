import {
  type Cause,
  type Command,
  decide,
  type Decision,
  type Game,
  type Header,
  type Intent,
  type Issuer,
  type OrderRequest,
  type Ruleset,
  rulesetOf,
  type Settings,
  TABLE_RULES,
} from '#domain';
import { type Audience, Chronicle } from '#projections';
import { withDeadlines } from '../../apps/api/src/games/schedule.js';

export const account = (name: string): Issuer => ({ kind: 'account', account: name });

const invented = new Map<string, Ruleset>();

/** Lets the kits find a ruleset that is not built in by its id, which it returns. */
export const adopt = (ruleset: Ruleset): string => invented.set(ruleset.id, ruleset) && ruleset.id;

export const rulesNamed = (id: string): Ruleset => invented.get(id) ?? rulesetOf(id);

const played = new WeakMap<Header, Ruleset>();

/** The ruleset of any state of a `Table`'s game. */
export const rulesOf = ({ header }: { header: Header }): Ruleset => played.get(header)!;

export type Options = Partial<Omit<Intent<'createGame'>, 'type' | 'ruleset'> & { now: number }>;

/** A game in memory, with a clock of its own. An account, its name and the id of that name are one string. */
export class Table {
  readonly chronicle = new Chronicle(
    (id) => id,
    () => this.ruleset,
  );
  readonly ruleset: Ruleset;
  readonly decisions: Decision[] = [];
  now: number;
  /** The accounts, in seat order, of a game from `dealt`. */
  names: readonly string[] = [];

  constructor(ruleset: string | Ruleset, host: string, { now, ...options }: Options = {}) {
    this.now = now ?? 1_000_000;
    this.ruleset = typeof ruleset === 'string' ? rulesNamed(ruleset) : ruleset;
    const defaults = { gameId: 'game', salt: 'salt', seed: 'seed', roles: null, fixedDeal: false, joinCode: null };
    const rest = { settings: {}, moderated: false, table: TABLE_RULES, seedChosen: false, name: host, entropy: null };
    this.send(host, { type: 'createGame', ruleset: this.ruleset.id, ...defaults, ...rest, ...options });
    played.set(this.game.header, this.ruleset);
  }

  /** A started, moderated game with no deadlines. `names` are the roles of its fixed deal, with a digit on repeats. */
  static dealt(
    ruleset: string | Ruleset,
    names: readonly string[],
    settings: Partial<Settings> = {},
    seed = 'seed',
  ): Table {
    const table = new Table(ruleset, 'moderator', {
      moderated: true,
      fixedDeal: true,
      seed,
      roles: names.map((name) => name.replace(/\d+$/, '')),
      settings: { nightSeconds: 0, daySeconds: 0, ...settings },
    });
    table.names = names;
    for (const name of names) table.send(name, { type: 'joinGame', name, entropy: null });
    table.send('moderator', { type: 'startGame' });
    return table;
  }

  get game(): Game {
    return this.chronicle.game;
  }

  /** Throws the `Refusal`, if there is one. */
  send(by: string | Issuer, intent: Intent & Pick<Command, 'id' | 'phase'>): Decision {
    const game = this.chronicle.exists ? this.game : undefined;
    const command = { ...intent, by: typeof by === 'string' ? account(by) : by };
    const cause = { command: withDeadlines(game, command, this.now), at: this.now };
    const decision = { ...cause, events: decide(this.ruleset, game, cause) };
    if (decision.events.length > 0) {
      this.decisions.push(decision);
      this.chronicle.record(decision, () => 'seal');
    }
    return decision;
  }

  /** What a command would do, exactly as it is given. */
  decide(by: string, intent: Intent & Pick<Command, 'deadlines'>) {
    return decide(this.ruleset, this.game, { command: { ...intent, by: account(by) }, at: this.now });
  }

  /** Sends a command of another table, at its own time. */
  repeat({ command, at }: Cause): Decision {
    this.now = at;
    return this.send(command.by, command);
  }

  seat(name: string): number {
    const seat = this.game.seats.find((candidate) => candidate.account === name);
    if (!seat) throw new Error(`No seat is called ${name}`);
    return seat.number;
  }

  snapshot(name: string) {
    const audience: Audience = name === 'moderator' || name === 'spectator' ? name : this.seat(name);
    return this.chronicle.snapshotOf(audience);
  }

  act(name: string, ability: string, targets: readonly string[] = [], rest: Partial<OrderRequest> = {}): Decision {
    const order = { via: null, roles: [], text: null, untracked: [], ...rest };
    return this.send(name, { type: 'act', ability, targets: targets.map((target) => this.seat(target)), ...order });
  }

  vote(name: string, target: string | null): Decision {
    return this.send(name, { type: 'vote', target: target === null ? null : this.seat(target) });
  }

  /** The moderator ends `count` phases. */
  next(count = 1): void {
    for (let i = 0; i < count; i++) this.send('moderator', { type: 'advancePhase' });
  }
}
