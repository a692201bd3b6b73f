/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { roleOf, rulesetOf } from '#domain';

const ORDERS = 'orders { ability via slot targets roles text untracked }';

/** A whole view, but for what is on offer, its ids and its lists of notices. */
export const VIEW = `ruleset viewer isHost hostName cursor rolesInPlay winners outcome closesAt rematch
  paused sparing hostRequests hostPassesAt
  phase { index kind number endsAt } ballots { seat target }
  seats { number name persona bot present muted alive location ready role }
  me { seat role faction secondRole health cards plans ready will ${ORDERS} }`;

export const NOTICE = `__typename cursor phase
  ... on SeatsChanged { hostName hostSeat hostRequests hostPassesAt players { number name persona bot present muted } }
  ... on ClockChanged { endsAt paused }
  ... on Revived { seat }
  ... on WillChanged { will }
  ... on PhaseBegan { kind number endsAt }
  ... on BallotCast { seat choice nobody }
  ... on ReadinessChanged { seat ready }
  ... on Died { seat revealed }
  ... on Moved { seat location }
  ... on GameEnded { outcome winners roles closesAt }
  ... on RematchOffered { gameId }
  ... on RolesAnnounced { roles }
  ... on RolesShown { roles }
  ... on SelfChanged { role secondRole health cards plans }
  ... on OrdersChanged { ${ORDERS} }`;

const NEWCOMER = { alive: true, location: 'FREE', ready: false, role: null };

/** What a client does with a notice, knowing the schema and the catalogue and nothing of the server. */
export function fold(view: any, notice: any): void {
  const { me } = view;
  const seat = view.seats[notice.seat - 1];
  const enter = (phase: { index: number; kind: string; number: number; endsAt: string | null }) => {
    Object.assign(view, { phase, ballots: [], sparing: [] });
    for (const each of view.seats) each.ready = phase.kind === 'NIGHT' ? null : false;
    if (me) Object.assign(me, { ready: false, orders: [] });
  };
  const show = (roles: string[]) => roles.forEach((role, i) => (view.seats[i].role = role));

  view.cursor = notice.cursor;
  switch (notice.__typename) {
    case 'SeatsChanged': {
      const myName = me && view.seats[me.seat - 1].name;
      const renumbered = view.phase.kind === 'LOBBY';
      view.seats = notice.players.map((player: any, i: number) => ({ ...(view.seats[i] ?? NEWCOMER), ...player }));
      const { hostName, hostRequests, hostPassesAt } = notice;
      Object.assign(view, { hostName, hostRequests, hostPassesAt });
      if (!me) break;
      if (renumbered) me.seat = view.seats.find(({ name }: any) => name === myName).number;
      view.isHost = me.seat === notice.hostSeat;
      break;
    }
    case 'PhaseBegan':
      enter({ index: notice.phase, kind: notice.kind, number: notice.number, endsAt: notice.endsAt });
      break;
    case 'ClockChanged':
      view.phase.endsAt = notice.endsAt;
      view.paused = notice.paused;
      break;
    case 'Revived':
      seat.alive = true;
      break;
    case 'WillChanged':
      me.will = notice.will;
      break;
    case 'GameEnded':
      Object.assign(view, { paused: false, hostRequests: [], hostPassesAt: null });
      enter({ index: notice.phase + 1, kind: 'OVER', number: 0, endsAt: null });
      show(notice.roles);
      view.rolesInPlay ??= notice.roles.toSorted();
      Object.assign(view, { outcome: notice.outcome, winners: notice.winners, closesAt: notice.closesAt });
      break;
    case 'BallotCast':
      view.sparing = [
        ...view.sparing.filter((number: number) => number !== notice.seat),
        ...(notice.nobody ? [notice.seat] : []),
      ].sort((a, b) => a - b);
      view.ballots = [
        ...view.ballots.filter((cast: any) => cast.seat !== notice.seat),
        { seat: notice.seat, target: notice.choice },
      ]
        .filter(({ target }) => target !== null)
        .sort((a, b) => a.seat - b.seat);
      break;
    case 'ReadinessChanged':
      if (view.phase.kind === 'DAY') seat.ready = notice.ready;
      if (me?.seat === notice.seat) me.ready = notice.ready;
      break;
    case 'Died':
      Object.assign(seat, { alive: false, location: 'FREE', role: notice.revealed ?? seat.role });
      break;
    case 'Moved':
      seat.location = notice.location;
      break;
    case 'RematchOffered':
      view.rematch = notice.gameId;
      break;
    case 'RolesAnnounced':
      view.rolesInPlay = notice.roles;
      break;
    case 'RolesShown':
      show(notice.roles);
      break;
    case 'SelfChanged': {
      const { role, secondRole, health, cards, plans } = notice;
      const { faction } = roleOf(rulesetOf(view.ruleset), role);
      Object.assign(me, { role, faction, secondRole, health, cards, plans });
      break;
    }
    case 'OrdersChanged':
      me.orders = notice.orders;
  }
}
