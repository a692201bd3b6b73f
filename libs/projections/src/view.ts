import {
  added,
  ascending,
  type Ending,
  hasModeratorChat,
  type Header,
  type Knowledge,
  LOBBY,
  type Location,
  type Order,
  type Phase,
  seatAt,
  type Use,
} from '#domain';
import type { Notice, Player, Self } from './notices.js';

export interface SeatView extends Player {
  readonly alive: boolean;
  readonly diedIn: number | null;
  readonly location: Location;
  /** Public, or shown to the moderator. */
  readonly role: string | null;
  /** As far as the viewer has been told, as are `ballot` and `sparing`. */
  readonly ready: boolean;
  readonly ballot: number | null;
  /** Its ballot is for nobody. */
  readonly sparing: boolean;
}

/** A game as one viewer knows it: a fold of that viewer's notices over the public header, and nothing else. */
export interface View {
  readonly header: Header;
  readonly cursor: string;
  readonly hostName: string;
  readonly hostSeat: number | null;
  readonly hostRequests: readonly number[];
  readonly hostPassesAt: number | null;
  readonly phase: Phase;
  readonly paused: boolean;
  readonly seats: readonly SeatView[];
  readonly rolesInPlay: readonly string[] | null;
  readonly ending: Ending | null;
  readonly rematch: string | null;

  // A seat's own, from the deal on.
  readonly self: Self | null;
  readonly toldIn: number;
  readonly silencedIn: number;
  readonly granted: Readonly<Record<string, number>>;
  readonly briefing: Readonly<Record<number, string>>;
  readonly orders: readonly Order[];
  readonly spent: readonly Use[];
  readonly will: string | null;
}

const AT_PHASE_START = { ready: false, ballot: null, sparing: false } as const;
const UNTOUCHED = { alive: true, diedIn: null, location: 'FREE', role: null, ...AT_PHASE_START } as const;

export const emptyView = (header: Header): View => ({
  header,
  cursor: '',
  hostName: '',
  hostSeat: null,
  hostRequests: [],
  hostPassesAt: null,
  phase: LOBBY,
  paused: false,
  seats: [],
  rolesInPlay: null,
  ending: null,
  rematch: null,
  self: null,
  toldIn: 0,
  silencedIn: 0,
  granted: {},
  briefing: {},
  orders: [],
  spent: [],
  will: null,
});

/** `view` is left as it was, and copied once for all the notices. */
export const foldNotices = (view: View, notices: readonly Notice[]): View =>
  notices.length === 0
    ? view
    : notices.reduce<View>((next, notice) => Object.assign(next, changeBy(notice, next)), {
        ...view,
        cursor: notices.at(-1)?.cursor ?? '',
      });

/** Quicker than two spreads, which V8 copies field by field. */
const changed = (seat: SeatView, change: Partial<SeatView>): SeatView => Object.assign({ ...seat }, change);

const withSeat = ({ seats }: View, seat: number, change: Partial<SeatView>): Partial<View> => ({
  seats: seats.with(seat - 1, changed(seatAt(seats, seat), change)),
});

const withRoles = (seats: readonly SeatView[], roles: readonly string[]): SeatView[] =>
  seats.map((seat, i) => ({ ...seat, role: roles[i] ?? null }));

const cleared = ({ seats }: View): SeatView[] =>
  seats.map((seat) => (seat.ready || seat.sparing || seat.ballot !== null ? changed(seat, AT_PHASE_START) : seat));

function changeBy(notice: Notice, view: View): Partial<View> | undefined {
  switch (notice.type) {
    case 'SeatsChanged': {
      const seats = notice.players.map((player, i) => ({ ...(view.seats[i] ?? UNTOUCHED), ...player }));
      const { hostName, hostSeat, hostRequests, hostPassesAt } = notice;
      return { seats, hostName, hostSeat, hostRequests, hostPassesAt };
    }
    case 'PhaseBegan': {
      const { phase: index, kind, number, endsAt } = notice;
      return { phase: { index, kind, number, endsAt }, seats: cleared(view), orders: [] };
    }
    case 'ClockChanged':
      return { phase: { ...view.phase, endsAt: notice.endsAt }, paused: notice.paused };
    case 'GameEnded': {
      const { outcome, winners, closesAt, roles } = notice;
      return {
        phase: { index: notice.phase + 1, kind: 'OVER', number: 0, endsAt: null },
        paused: false,
        hostRequests: [],
        hostPassesAt: null,
        seats: withRoles(cleared(view), roles),
        orders: [],
        rolesInPlay: view.rolesInPlay ?? (roles.length > 0 ? ascending(roles) : null),
        ending: { outcome, winners, closesAt },
      };
    }
    case 'BallotCast':
      return withSeat(view, notice.seat, { ballot: notice.choice, sparing: notice.nobody });
    case 'ReadinessChanged':
      return withSeat(view, notice.seat, { ready: notice.ready });
    case 'Moved':
      return withSeat(view, notice.seat, { location: notice.location });
    case 'Died': {
      const role = notice.revealed ?? seatAt(view.seats, notice.seat).role;
      return withSeat(view, notice.seat, { alive: false, diedIn: notice.phase, location: 'FREE', role });
    }
    case 'Revived':
      return withSeat(view, notice.seat, { alive: true, diedIn: null });
    case 'WillChanged':
      return { will: notice.will };
    case 'RolesAnnounced':
      return { rolesInPlay: notice.roles };
    case 'RolesShown':
      return { seats: withRoles(view.seats, notice.roles) };
    case 'RematchOffered':
      return { rematch: notice.gameId };
    case 'SelfChanged': {
      const { role, secondRole, health, cards, plans, counters } = notice;
      const toldIn = role === view.self?.role ? view.toldIn : notice.phase;
      return { self: { role, secondRole, health, cards, plans, counters }, toldIn };
    }
    case 'Affected': {
      const { silencedIn = view.silencedIn, granted, uses = 0 } = notice;
      return { silencedIn, granted: granted === undefined ? view.granted : added(view.granted, granted, uses) };
    }
    case 'OrdersChanged':
      return { orders: notice.orders };
    case 'AbilityUsed':
      return { spent: [...view.spent, { ability: notice.ability, targets: notice.targets, phase: notice.phase }] };
    case 'RoleLearned':
      return notice.ability === 'briefing' ? { briefing: { ...view.briefing, [notice.seat]: notice.role } } : undefined;
    default:
      return undefined;
  }
}

/** What the domain's legality needs, from a seat's view. A law holds it equal to what `decide` takes from the state. */
export function knowledgeFrom(view: View, seat: number): Knowledge {
  const { header, phase, seats, rolesInPlay, self, toldIn, briefing, orders, spent } = view;
  return {
    settings: header.settings,
    moderatorChat: hasModeratorChat(view),
    phase,
    seats: seats.map(({ number, alive, diedIn, location, role }) => ({
      number,
      alive,
      diedIn,
      location,
      shownRole: role,
    })),
    rolesInPlay,
    seat,
    present: seatAt(seats, seat).present,
    muted: seatAt(seats, seat).muted,
    role: self?.role ?? null,
    toldIn,
    secondRole: self?.secondRole ?? null,
    cards: self?.cards ?? 0,
    silencedIn: view.silencedIn,
    granted: view.granted,
    briefing,
    orders,
    spent,
  };
}
