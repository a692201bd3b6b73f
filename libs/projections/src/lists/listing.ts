import {
  ABANDONED_AFTER_MS,
  CHAT_AFTER_GAME_MS,
  type Facts,
  type Game,
  isRunning,
  type Outcome,
  type Phase,
  type TextId,
} from '#domain';

/** The events that say who is at a table and how far it has got. None of them comes of a vote, an order or a message. */
export const PROGRESS_EVENTS = [
  'GameCreated',
  'PlayerJoined',
  'BotsSeated',
  'SeatVacated',
  'SeatHanded',
  'RolesDealt',
  'PhaseBegan',
  'GameEnded',
] as const satisfies readonly (keyof Facts)[];

/** A game evolved by these alone is right in all that this file reads of it. */
export const LISTING_EVENTS = [
  ...PROGRESS_EVENTS,
  'HostChanged',
  'PlayerLeft',
  'PlayerReturned',
] as const satisfies readonly (keyof Facts)[];

export const OPEN_PHASES = ['LOBBY', 'NIGHT', 'DAY'] as const;

/** What a list says of a game: nothing that a spectator may not know. */
export interface Summary {
  readonly id: string;
  readonly ruleset: string;
  readonly host: TextId;
  readonly moderated: boolean;
  readonly arranged: boolean;
  readonly listed: boolean;
  readonly phase: Phase;
  readonly seatsTaken: number;
  readonly bots: number;
  readonly maxSeats: number;
  readonly createdAt: number;
  readonly outcome: Outcome | null;
  readonly endedAt: number | null;
}

/** An account's part in a game. `seat`, `role` and `won` are filled in when the game ends. */
export interface Part {
  readonly account: string;
  /** The game is not over, and the account has not left it. */
  readonly engaged: boolean;
  readonly moderator: boolean;
  readonly seat: number | null;
  readonly role: string | null;
  readonly won: boolean;
}

export function summaryOf({ header, host, phase, seats, ending }: Game): Summary {
  const { id, ruleset, moderated, arranged, listed, maxSeats, createdAt } = header;
  return {
    id,
    ruleset,
    host: host.name,
    moderated,
    arranged,
    listed,
    phase,
    seatsTaken: seats.length,
    bots: seats.filter(({ account }) => account === null).length,
    maxSeats,
    createdAt,
    outcome: ending?.outcome ?? null,
    endedAt: ending && ending.closesAt - CHAT_AFTER_GAME_MS,
  };
}

export function partsIn({ header, host, seats, formerPlayers, ending }: Game): Part[] {
  const none = { engaged: false, moderator: false, seat: null, role: null, won: false };
  const seated = seats.flatMap(({ account, present, number, role }): Part[] => {
    if (account === null) return [];
    if (!ending) return [{ ...none, account, engaged: present }];
    return [{ ...none, account, seat: number, role: role || null, won: ending.winners.includes(number) }];
  });
  return [
    ...(header.moderated ? [{ ...none, account: host.account, engaged: !ending, moderator: true }] : []),
    ...seated,
    ...formerPlayers.map((account) => ({ ...none, account })),
  ];
}

/** No later than the game's true due time, which commands that a list never hears of may have put off. */
export const earliestDue = ({ header, phase }: Game): number =>
  Math.min(phase.endsAt ?? Infinity, header.createdAt + ABANDONED_AFTER_MS);

/** Longer than bots take over a phase, while some node holds their game. */
export const BOT_PATIENCE_MS = 10_000;

export const botsMayMove = ({ phase, seats }: Game): boolean =>
  isRunning(phase) && seats.some(({ account, alive, ready }) => account === null && alive && !ready);
