import { type Decision, type Order, phaseAt, roleOf, type Ruleset, seatAt, type TextId } from '#domain';
import { extendHistory, type History, partsIn, summaryOf } from '#projections/lists';

export interface EndedGame {
  readonly ruleset: Ruleset;
  /** Up to its end. */
  readonly decisions: readonly Decision[];
  readonly read: (id: TextId) => string;
}

export const COLUMNS = {
  games: [
    ...['game', 'title', 'series', 'ruleset', 'moderated', 'arranged', 'seats', 'bots'],
    ...['created_utc', 'started_utc', 'ended_utc', 'seconds', 'phases', 'outcome'],
  ],
  seats: [
    ...['game', 'seat', 'account', 'name', 'bot', 'role', 'final_role', 'faction'],
    ...['won', 'left_game', 'replaced', 'died_in', 'died_of'],
  ],
  ballots: ['game', 'phase', 'day', 'at_utc', 'seat', 'target', 'fate'],
  orders: ['game', 'phase', 'at_utc', 'seat', 'ability', 'via', 'targets', 'roles', 'text', 'fate'],
} as const;

export type Table = keyof typeof COLUMNS;
export type Row<T extends Table> = Record<(typeof COLUMNS)[T][number], string | number | boolean | null>;

const FATES = { OrderRetracted: 'retracted', OrderStopped: 'stopped', OrderDropped: 'dropped' } as const;

/** The one form of a time that spreadsheets and databases both read as a time. */
const utc = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString().slice(0, 19).replace('T', ' ');

export function rowsOf(ended: EndedGame): { [T in Table]: Row<T>[] } {
  let history: History | undefined;
  const names = new Map<string | null, TextId>();
  for (const { events, ...cause } of ended.decisions) {
    for (const event of events) {
      history = extendHistory(history, { cause, ...event });
      if (event.type === 'PlayerJoined' || event.type === 'SeatHanded') names.set(event.account, event.name);
    }
  }
  if (!history) throw new RangeError('A game has at least one event');
  return {
    games: [gameRow(history, ended)],
    seats: seatRows(history, ended, names),
    ...moveRows(history.game.header.id, ended),
  };
}

function gameRow(history: History, { read }: EndedGame): Row<'games'> {
  const { id, title, series, ruleset, moderated, arranged, outcome, ...summary } = summaryOf(history);
  const { seatsTaken, bots, createdAt, startedAt, endedAt, phase } = summary;
  return {
    ...{ game: id, title: title && read(title), series, ruleset, moderated, arranged, seats: seatsTaken, bots },
    ...{ created_utc: utc(createdAt), started_utc: utc(startedAt), ended_utc: utc(endedAt) },
    ...{ seconds: Math.round((Number(endedAt) - Number(startedAt)) / 1000), phases: phase.index - 1, outcome },
  };
}

function seatRows(history: History, { ruleset, read }: EndedGame, names: Map<string | null, TextId>): Row<'seats'>[] {
  const { game, deaths } = history;
  return partsIn(history).flatMap(({ account, seat, role, won, left, replaced }) => {
    if (seat === null) return [];
    const last = seatAt(game.seats, seat);
    const death = last.alive ? undefined : deaths.findLast((candidate) => candidate.seat === seat);
    const name = read(replaced ? String(names.get(account)) : last.name);
    return {
      ...{ game: game.header.id, seat, account, name, bot: account === null },
      ...{ role, final_role: last.role, faction: roleOf(ruleset, last.role).faction },
      ...{ won, left_game: left, replaced, died_in: death?.phase ?? null, died_of: death?.causes.join(' ') ?? null },
    };
  });
}

/** Every open ballot and every order as it was given, with what became of it. */
function moveRows(
  game: string,
  { decisions, read }: EndedGame,
): { ballots: Row<'ballots'>[]; orders: Row<'orders'>[] } {
  const ballots: Row<'ballots'>[] = [];
  const orders: Row<'orders'>[] = [];
  /** The rows that stand in this phase, by seat and slot. A ballot has no slot. */
  const standing = new Map<string, { fate: unknown }>();
  let phase = 0;

  function settle(place: string, fate: string, successor?: { fate: unknown }): void {
    const row = standing.get(place);
    if (row) row.fate = fate;
    if (successor) standing.set(place, successor);
    else standing.delete(place);
  }
  function addOrder(at: number, seat: number, { ability, via, slot, targets, roles, text }: Order): void {
    const named = { targets: targets.join(' ') || null, roles: roles.join(' ') || null, text: text && read(text) };
    const row = { game, phase, at_utc: utc(at), seat, ability, via, ...named, fate: 'stood' };
    orders.push(row);
    if (slot !== null) settle(`${seat} ${slot}`, 'replaced', row);
  }
  function addBallot(at: number, seat: number, target: number | null): void {
    const row = { game, phase, day: phaseAt(phase).number, at_utc: utc(at), seat, target, fate: 'stood' };
    ballots.push(row);
    settle(`${seat}`, 'replaced', row);
  }

  for (const { at, events } of decisions) {
    for (const event of events) {
      if (event.type === 'PhaseBegan') {
        phase = event.index;
        standing.clear();
      } else if (event.type === 'BallotCast' && !event.readers) {
        if (event.target === null && !event.nobody) settle(`${event.seat}`, 'retracted');
        else addBallot(at, event.seat, event.target);
      } else if (event.type === 'OrderGiven' || (event.type === 'AbilityUsed' && event.order.slot === null)) {
        addOrder(at, event.seat, event.order);
      } else if (event.type === 'OrderRetracted' || event.type === 'OrderStopped' || event.type === 'OrderDropped') {
        settle(`${event.seat} ${event.order.slot}`, FATES[event.type]);
      }
    }
  }
  return { ballots, orders };
}
