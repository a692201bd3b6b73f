import { type Channel, dueAt, type Intent, type Issuer, Refusal, type Ruling, type Settings } from '#domain';
import type { Audience, Notice } from '#projections';
import { type Options, Table } from '../kit/table.js';

/** What each viewer was told, a line a notice. Public notices stand once, under `all`; who heard nothing is absent. */
export type News = Record<string, string[]>;

const SEAT_FIELDS = [
  'seat',
  'seats',
  'victim',
  'suspects',
  'choice',
  'leader',
  'accused',
  'sender',
  'to',
  'listener',
  'winners',
  'about',
];
/** Every phase brings these, so they have tests of their own instead of a line in every other. */
const ROUTINE = ['PhaseBegan', 'AbilityUsed'];

/**
 * A moderated game with a fixed deal, played in short lines:
 *
 *     boss interrogate officer as=officer    an order; `as`, `note` and `untracked` give its other fields
 *     boss brain-trust:compare agent killer  a borrowed one
 *     boss retracts sawn-off                 also: votes, says CHANNEL, ready, unready, leaves, returns
 *     boss says WHISPER psst killer          also: spares, wills TEXT, pause, resume, takeHost
 *     moderator POISON boss                  also: withdraws RULING, mutes, unmutes
 *     moderator for boss votes killer        a command given for a seat
 */
export class Scenario {
  readonly table: Table;

  constructor(ruleset: string | Table, names: string, settings: Partial<Settings> = {}, seed?: string) {
    this.table = ruleset instanceof Table ? ruleset : Table.dealt(ruleset, names.split(' '), settings, seed);
  }

  /** What the lines tell at once. */
  play(...lines: string[]): News {
    return this.newsOf(() => lines.forEach((line) => this.send(line)));
  }

  /** Plays the lines, and gives what the end of the phase then tells. */
  end(...lines: string[]): News {
    this.play(...lines);
    return this.newsOf(() => this.table.next());
  }

  /** A night with these lines and a day with none. Gives the night's news. */
  round(...lines: string[]): News {
    const news = this.end(...lines);
    this.table.next();
    return news;
  }

  skip(phases: number): this {
    this.table.next(phases);
    return this;
  }

  /** Lets the clock run until it has something to say. */
  expire(): News {
    this.table.now = dueAt(this.table.game);
    return this.newsOf(() => this.table.send({ kind: 'clock' }, { type: 'expire' }));
  }

  refusal(line: string): string {
    return refusalOf(() => this.send(line));
  }

  /** What the deal told. */
  deal(): News {
    const joined = this.table.decisions.length - 1;
    return this.newsSince(() => joined);
  }

  newsOf(action: () => unknown): News {
    const counts = new Map(this.audiences().map((who) => [who, this.table.chronicle.noticesOf(who).length]));
    action();
    return this.newsSince((who) => counts.get(who)!);
  }

  moves(name: string): string[] {
    const moves = this.table.snapshot(name).moves();
    return moves.map(({ ability, via }) => (via ? `${via}:${ability}` : ability));
  }

  move(name: string, title: string) {
    return this.table.snapshot(name).moves()[this.moves(name).indexOf(title)];
  }

  /** Whom a move may name. */
  options(name: string, title: string): string {
    return this.move(name, title)!
      .targets.options.map((seat) => this.table.names[seat - 1])
      .join(' ');
  }

  private audiences(): Audience[] {
    return ['spectator', 'moderator', ...this.table.names.map((_, i) => i + 1)];
  }

  private newsSince(countOf: (audience: Audience) => number): News {
    const fresh = (who: Audience) => this.table.chronicle.noticesOf(who).slice(countOf(who));
    const published = fresh('spectator');
    const news: News = {};
    for (const who of this.audiences()) {
      const notices = fresh(who);
      if (published.some((notice) => !notices.includes(notice))) throw new Error(`${who} missed a public notice`);
      const own = who === 'spectator' ? notices : notices.filter((notice) => !published.includes(notice));
      const lines = own.filter(({ type }) => !ROUTINE.includes(type)).map((notice) => this.lineOf(notice));
      const name = typeof who === 'number' ? this.table.names[who - 1]! : who === 'spectator' ? 'all' : who;
      if (lines.length > 0) news[name] = lines;
    }
    return news;
  }

  private lineOf(notice: Notice): string {
    const at = (seat: unknown) => `@${this.table.names[(seat as number) - 1]}`;
    const words = (): unknown[] => {
      switch (notice.type) {
        case 'SeatsChanged':
          return [notice.change, ...notice.about];
        case 'ClockChanged':
          return [notice.change];
        case 'GameEnded':
          return [notice.outcome, ...notice.winners.map(at)];
        case 'OrdersChanged':
          return notice.orders.flatMap(({ ability, targets }) => [ability, ...targets.map(at)]);
        case 'SelfChanged':
          return (['role', 'secondRole', 'health', 'cards', 'plans', 'fatalGuess'] as const)
            .filter(
              (field) =>
                notice[field] !== (notice.before ?? { secondRole: null, cards: 0, plans: 0 })[field as 'cards'],
            )
            .map((field) => `${field}=${notice[field]}`);
        default: {
          const { type, cursor, phase, at: time, scene, ...fields } = notice;
          return Object.entries(fields)
            .filter(([field, value]) => value !== null && (field !== 'nobody' || value))
            .flatMap(([field, value]) => (SEAT_FIELDS.includes(field) ? [value].flat().map(at) : [value]));
        }
      }
    };
    return [notice.type, ...words()].join(' ');
  }

  private send(line: string): void {
    const [name, verb, ...words] = line.split(' ') as [string, string, ...string[]];
    const seat = this.table.game.seats[this.table.names.indexOf(name)];
    const by: string | Issuer = seat?.account === null ? { kind: 'bot', seat: seat.number } : name;
    this.table.send(by, this.intentOf(name, verb, words));
  }

  private intentOf(name: string, verb: string, words: string[]): Intent {
    const seat = (word = '') => this.table.names.indexOf(word) + 1 || Number(word);
    const named = (title = '') => ({ ability: title.split(':').at(-1)!, via: /(.*):/.exec(title)?.[1] ?? null });
    const field = (key: string) => words.find((word) => word.startsWith(`${key}=`))?.slice(key.length + 1);
    switch (verb) {
      case 'votes':
        return { type: 'vote', target: words[0] === 'nobody' ? null : seat(words[0]) };
      case 'spares':
        return { type: 'vote', target: null, nobody: true };
      case 'says':
        return {
          type: 'say',
          channel: words[0] as Channel,
          text: words[1] ?? 'words',
          to: words[2] ? seat(words[2]) : undefined,
        };
      case 'wills':
        return { type: 'writeWill', text: words[0] ?? null };
      case 'mutes':
      case 'unmutes':
        return { type: 'mute', seat: seat(words[0]), muted: verb === 'mutes' };
      case 'pause':
      case 'resume':
      case 'takeHost':
        return { type: verb };
      case 'withdraws':
        return { type: 'moderate', seat: seat(words[1]), ruling: words[0] as Ruling, withdraw: true };
      case 'for':
        return { ...(this.intentOf(name, words[1]!, words.slice(2)) as Intent<'act'>), seat: seat(words[0]) };
      case 'retracts':
        return { type: 'retract', ...named(words[0]) };
      case 'ready':
      case 'unready':
        return { type: 'ready', ready: verb === 'ready' };
      case 'leaves':
        return { type: 'leaveGame' };
      case 'returns':
        return { type: 'joinGame', name, entropy: null };
      case 'REMOVE':
      case 'POISON':
      case 'SPARE':
      case 'BLOCK':
      case 'REVIVE':
        return { type: 'moderate', seat: seat(words[0]), ruling: verb as Ruling };
      default:
        return {
          type: 'act',
          ...named(verb),
          targets: words.filter((word) => !word.includes('=')).map(seat),
          roles: field('as')?.split(',') ?? [],
          text: field('note') ?? null,
          untracked: field('untracked')?.split(',') ?? [],
        };
    }
  }
}

export const classic = (names: string, settings?: Partial<Settings>, seed?: string) =>
  new Scenario('classic', names, { revealRolesOnDeath: false, ...settings }, seed);

export const noir = (names: string, settings?: Partial<Settings>, seed?: string) =>
  new Scenario('noir', names, settings, seed);

/** A lobby of Classic with no moderator and no deadlines, hosted by the first of `names`. */
export function lobby(names: string, options: Options = {}): Scenario {
  const [host, ...guests] = names.split(' ') as [string, ...string[]];
  const settings = { nightSeconds: 0, daySeconds: 0, revealRolesOnDeath: false, ...options.settings };
  const table = new Table('classic', host, { ...options, settings });
  for (const name of guests) table.send(name, { type: 'joinGame', name, entropy: null });
  table.names = options.moderated ? guests : [host, ...guests];
  return new Scenario(table, names);
}

/** The same, started. */
export function started(names: string, options: Options = {}): Scenario {
  const game = lobby(names, options);
  game.table.send(game.table.game.host.account, { type: 'startGame' });
  return game;
}

/** Plays the lines, and every living player who is present gets ready. */
export function allReady(game: Scenario, ...lines: string[]): void {
  const players = game.table.game.seats.filter(({ alive, present }) => alive && present);
  game.play(...lines, ...players.map(({ number }) => `${game.table.names[number - 1]} ready`));
}

/** The refusal's code, unless that is `ILLEGAL_MOVE`; its rule; and its message. */
export function refusalOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `${error.code === 'ILLEGAL_MOVE' ? '' : `${error.code} `}${error.rule}: ${error.message}`;
  }
  return 'accepted';
}

/** Every different result over many seeds, sorted: for a rule that leaves something to chance. */
export function possible(result: (seed: string) => string | string[] | undefined, seeds = 40): string[] {
  return [...new Set(Array.from({ length: seeds }, (_, i) => result(`seed ${i}`) ?? []).flat())].sort();
}

/** The news without that of a seat that hears something every night, such as the Joker. */
export const besides = (name: string, { [name]: _, ...rest }: News): News => rest;

export const DIED = ['SelfChanged health=0'];
export const WOUNDED = ['SelfChanged health=1'];
export const HEALED = ['SelfChanged health=2'];

/** Every Noir role, in one deal. */
export const NOIR_CAST = 'boss killer agent officer criminalist detective policeman vigilante maniac genius joker';

/** Two guises a role, itself and the Joker, so that learning two leaves nothing to chance. */
export const TWO_GUISES = {
  guises: NOIR_CAST.split(' ').map((role) => ({ role, guises: [role, role === 'joker' ? 'boss' : 'joker'] })),
};

/** Whose traces are on a seat, from every night so far. */
export const tracesOn = ({ table }: Scenario, name: string): string =>
  table.names.filter((_, i) => table.game.seats[table.seat(name) - 1]!.traces.includes(i + 1)).join(' ');

/** Where a seat is in this phase and in each of the next, as everybody sees it. */
export const whereabouts = (game: Scenario, name: string, phases: number): string =>
  Array.from({ length: phases }, (_, i) => {
    const { table } = game.skip(i === 0 ? 0 : 1);
    return table.snapshot('spectator').view.seats[table.seat(name) - 1]!.location;
  }).join(' ');
