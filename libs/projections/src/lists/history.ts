import {
  ascending,
  type Cause,
  CHAT_AFTER_GAME_MS,
  evolve,
  type Facts,
  type Game,
  type GameEvent,
  seatAt,
} from '#domain';

/**
 * The events that a `History` needs. None of them comes of a vote, an order or a message. `Drawn` is here because
 * only a command's first event has its time, and a deal begins with a draw.
 */
export const HISTORY_EVENTS = [
  'GameCreated',
  'PlayerJoined',
  'BotsSeated',
  'SeatVacated',
  'HostChanged',
  'HostRequestsChanged',
  'OfficeHanded',
  'PlayerLeft',
  'PlayerReturned',
  'SeatHanded',
  'Drawn',
  'RolesDealt',
  'PhaseBegan',
  'ClockChanged',
  'RoleAssumed',
  'SeatDied',
  'SeatRevived',
  'GameEnded',
] as const satisfies readonly (keyof Facts)[];

/** An account that has held a seat since the deal. */
export interface Holder {
  readonly account: string;
  readonly seat: number;
  /** It left the seat while that lived, and has not come back. */
  readonly left: boolean;
  /** It took the seat over, or was replaced while present, so the game is not in its record (H13). */
  readonly substituted: boolean;
}

export interface Death {
  readonly seat: number;
  readonly phase: number;
  readonly causes: readonly string[];
}

/** A game, with what lists and statistics need of its past. */
export interface History {
  readonly game: Game;
  readonly startedAt: number | null;
  /** The roles as dealt, in seat order. */
  readonly dealt: readonly string[];
  readonly beganWithBots: boolean;
  readonly holders: readonly Holder[];
  readonly deaths: readonly Death[];
}

const UNDEALT = { startedAt: null, dealt: [], beganWithBots: false, holders: [], deaths: [] };

export function extendHistory(history: History | undefined, event: GameEvent & { readonly cause?: Cause }): History {
  const game = evolve(history?.game, event);
  if (!history) return { ...UNDEALT, game };
  const startedAt = event.cause?.command.type === 'startGame' ? event.cause.at : history.startedAt;
  return { ...history, ...changesBy(event, history), game, startedAt };
}

function changesBy(event: GameEvent, { game: { seats, phase }, holders, deaths }: History): Partial<History> {
  const changeHolder = (seat: number, change: Partial<Holder>): Holder[] =>
    holders.map((holder) => (holder.account === seatAt(seats, seat).account ? { ...holder, ...change } : holder));
  const holding = (account: string | null, seat: number, substituted: boolean): Holder[] =>
    account === null ? [] : [{ account, seat, left: false, substituted }];

  switch (event.type) {
    case 'RolesDealt':
      return {
        dealt: event.roles,
        beganWithBots: seats.some(({ account }) => account === null),
        holders: seats.flatMap(({ account, number }) => holding(account, number, false)),
      };
    case 'PlayerLeft':
      return seatAt(seats, event.seat).alive ? { holders: changeHolder(event.seat, { left: true }) } : {};
    case 'PlayerReturned':
      return { holders: changeHolder(event.seat, { left: false }) };
    case 'SeatHanded': {
      const earlier = seatAt(seats, event.seat).present ? changeHolder(event.seat, { substituted: true }) : holders;
      return { holders: [...earlier, ...holding(event.account, event.seat, true)] };
    }
    case 'SeatDied': {
      const causes = ascending(new Set(event.causes.map(({ ability }) => ability)));
      return { deaths: [...deaths, { seat: event.seat, phase: phase.index, causes }] };
    }
    default:
      return {};
  }
}

export const endedAt = ({ ending }: Game): number | null => ending && ending.closesAt - CHAT_AFTER_GAME_MS;

/** Whoever left for good has not won, whatever came of its seat (H13). */
export const hasWon = ({ ending }: Game, { seat, left }: Pick<Holder, 'seat' | 'left'>): boolean =>
  !left && ending !== null && ending.winners.includes(seat);
