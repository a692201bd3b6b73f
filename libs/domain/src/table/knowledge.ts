import { countOf, type Game, type Seat } from './state.js';
import { hasModeratorChat } from './table-rules.js';
import type { Location, Order, Phase, Settings, Use } from './vocabulary.js';

export interface PublicSeat {
  readonly number: number;
  readonly alive: boolean;
  readonly diedIn: number | null;
  readonly location: Location;
  readonly shownRole: string | null;
}

/** What a seat knows that bears on what it may do. Legality sees nothing else, so a refusal can give nothing away. */
export interface Knowledge {
  readonly settings: Settings;
  readonly moderatorChat: boolean;
  readonly phase: Phase;
  readonly seats: readonly PublicSeat[];
  readonly rolesInPlay: readonly string[] | null;

  readonly seat: number;
  readonly present: boolean;
  readonly muted: boolean;
  /** As it was told; null until the deal. */
  readonly role: string | null;
  readonly toldIn: number;
  readonly secondRole: string | null;
  readonly cards: number;
  readonly silencedIn: number;
  readonly granted: Readonly<Record<string, number>>;
  readonly briefing: Readonly<Record<number, string>>;
  readonly orders: readonly Order[];
  readonly spent: readonly Use[];
}

export function knowledgeOf(game: Game, seat: Seat): Knowledge {
  return {
    settings: game.header.settings,
    moderatorChat: hasModeratorChat(game),
    phase: game.phase,
    seats: game.seats.map(({ number, alive, diedIn, location, shownRole }) => ({
      number,
      alive,
      diedIn,
      location,
      shownRole,
    })),
    rolesInPlay: seat.knowsRolesInPlay ? game.rolesInPlay : null,
    seat: seat.number,
    present: seat.present,
    muted: seat.muted,
    role: seat.toldRole || null,
    toldIn: seat.toldIn,
    secondRole: seat.secondRole,
    cards: countOf(seat, 'cards'),
    silencedIn: seat.silencedIn,
    granted: seat.granted,
    briefing: seat.briefing,
    orders: seat.orders,
    spent: seat.spent,
  };
}

/** A seat that is told of a new role starts afresh. */
export const usesOf = ({ spent, toldIn }: Pick<Knowledge, 'spent' | 'toldIn'>, ability: string): Use[] =>
  spent.filter((use) => use.ability === ability && use.phase > toldIn);
