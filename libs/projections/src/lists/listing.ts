import {
  type Game,
  isMasked,
  isRunning,
  type Outcome,
  type Phase,
  seatAt,
  seatOf,
  SHORTEST_PATIENCE_MS,
  type TextId,
} from '#domain';
import { maskName } from '../seat-news.js';
import { endedAt, hasWon, type History } from './history.js';

export const OPEN_PHASES = ['LOBBY', 'NIGHT', 'DAY'] as const;

/** What a list says of a game: nothing that a spectator may not know. */
export interface Summary {
  readonly id: string;
  readonly ruleset: string;
  readonly host: TextId;
  /** What stands for the name of a seated host, in an anonymous game (H12). */
  readonly hostMask: string | null;
  readonly title: TextId | null;
  readonly series: string | null;
  readonly moderated: boolean;
  readonly arranged: boolean;
  readonly listed: boolean;
  readonly phase: Phase;
  readonly seatsTaken: number;
  readonly bots: number;
  readonly maxSeats: number;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly outcome: Outcome | null;
  readonly endedAt: number | null;
}

/** The part that an account, or a bot, has in a game. `seat`, `role`, `won` and `left` are filled in when it ends. */
export interface Part {
  /** Null for a bot. */
  readonly account: string | null;
  /** The game is not over, and the account has not left it. */
  readonly engaged: boolean;
  readonly moderator: boolean;
  readonly seat: number | null;
  /** Its seat, or its office, was handed on. */
  readonly replaced: boolean;
  readonly role: string | null;
  readonly won: boolean;
  readonly left: boolean;
}

function hostMaskOf(game: Game): string | null {
  if (game.header.moderated || !isMasked(game)) return null;
  // Between two events of one command, the host may have no seat.
  const persona = seatOf(game, game.host.account)?.persona;
  return persona ? maskName(persona) : '';
}

export function summaryOf({ game, startedAt }: History): Summary {
  const { header, host, phase, seats, ending } = game;
  const { id, ruleset, title = null, series = null, moderated, arranged, listed, maxSeats, createdAt } = header;
  return {
    id,
    ruleset,
    host: host.name,
    hostMask: hostMaskOf(game),
    title,
    series,
    moderated,
    arranged,
    listed,
    phase,
    seatsTaken: seats.length,
    bots: seats.filter(({ account }) => account === null).length,
    maxSeats,
    createdAt,
    startedAt: phase.kind === 'LOBBY' ? null : startedAt,
    outcome: ending?.outcome ?? null,
    endedAt: endedAt(game),
  };
}

const NO_PART = { engaged: false, moderator: false, seat: null, replaced: false, role: null, won: false, left: false };

export function partsIn({ game, dealt, holders }: History): Part[] {
  const { header, host, seats, ending } = game;
  function seated(account: string | null, seat: number): Part {
    const { account: last, present } = seatAt(seats, seat);
    const replaced = last !== account;
    if (!ending) return { ...NO_PART, account, replaced, engaged: present && !replaced };
    const left = holders.some((holder) => holder.account === account && holder.left);
    return {
      ...NO_PART,
      account,
      seat,
      replaced,
      role: dealt[seat - 1] ?? null,
      left,
      won: hasWon(game, { seat, left }),
    };
  }
  return [
    ...(header.moderated ? [{ ...NO_PART, account: host.account, engaged: !ending, moderator: true }] : []),
    ...game.formerModerators.map((account) => ({ ...NO_PART, account, moderator: true, replaced: true })),
    ...seats.map(({ account, number }) => seated(account, number)),
    ...holders.map(({ account, seat }) => seated(account, seat)).filter(({ replaced }) => replaced),
  ];
}

/** No later than the game's true due time, which commands that a list never hears of may have put off. */
export const earliestDue = ({ header, phase, hostPassesAt }: Game): number =>
  Math.min(phase.endsAt ?? Infinity, hostPassesAt ?? Infinity, header.createdAt + SHORTEST_PATIENCE_MS);

/** Longer than bots take over a phase, while some node holds their game. */
export const BOT_PATIENCE_MS = 10_000;

export const botsMayMove = ({ phase, pause, seats }: Game): boolean =>
  isRunning(phase) && !pause && seats.some(({ account, alive, ready }) => account === null && alive && !ready);
