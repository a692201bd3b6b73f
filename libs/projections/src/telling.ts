import { type Facts, type Game, type GameEvent, type Seat, seatAt, seatOf, type TextId } from '#domain';
import type { Audience, SeatChange, Self, NoticeContent } from './notices.js';

export interface Delivery {
  readonly to: 'everybody' | readonly Audience[];
  readonly content: NoticeContent;
}

export interface Context {
  readonly before: Game;
  readonly after: Game;
  readonly read: (id: TextId) => string;
  readonly seal: () => string;
}

export type Teller<T extends keyof Facts> = (event: GameEvent<T>, context: Context) => readonly Delivery[];

const nobody = (): Delivery[] => [];
const everybody = (content: NoticeContent): Delivery[] => [{ to: 'everybody', content }];
const only = (to: readonly Audience[], content: NoticeContent): Delivery[] => [{ to, content }];

function seatsChanged(change: SeatChange, about: readonly TextId[], { after, read }: Context): Delivery[] {
  const players = after.seats.map(({ number, name, account, present, persona }) => ({
    number,
    name: read(name),
    bot: account === null,
    present,
    persona,
  }));
  return everybody({
    type: 'SeatsChanged',
    change,
    about: about.map(read),
    names: players.map(({ name }) => name),
    players,
    hostName: read(after.host.name),
    hostSeat: seatOf(after, after.host.account)?.number ?? null,
  });
}

const holderOf = (seat: number, { before }: Context): TextId[] => [seatAt(before.seats, seat).name];
const rolesOf = ({ seats }: Game): string[] => seats.flatMap(({ role }) => (role ? [role] : []));
const showRoles = (game: Game): Delivery[] => only(['moderator'], { type: 'RolesShown', roles: rolesOf(game) });

function ordersChanged({ seat }: { seat: number }, { after, read }: Context): Delivery[] {
  const orders = seatAt(after.seats, seat).orders.map((order) => ({ ...order, text: order.text && read(order.text) }));
  return only([seat], { type: 'OrdersChanged', orders });
}

/** Who is told what about each event. It is all that a viewer ever gets, `selfChanges` aside (T16). */
export const TELLERS: { readonly [T in keyof Facts]: Teller<T> } = {
  GameCreated: ({ host }, context) => seatsChanged('OPENED', [host.name], context),
  PlayerJoined: ({ name }, context) => seatsChanged('JOINED', [name], context),
  BotsSeated: ({ names }, context) => seatsChanged('BOTS_SEATED', names, context),
  SeatVacated: ({ seat, removed }, context) =>
    seatsChanged(removed ? 'REMOVED' : 'LEFT', holderOf(seat, context), context),
  HostChanged: ({ name }, context) => seatsChanged('NEW_HOST', [name], context),
  PlayerLeft: ({ seat, idle }, context) => seatsChanged(idle ? 'IDLE' : 'AWAY', holderOf(seat, context), context),
  PlayerReturned: ({ seat }, context) => seatsChanged('RETURNED', holderOf(seat, context), context),
  SeatHanded: ({ seat, name }, context) => seatsChanged('HANDED', [...holderOf(seat, context), name], context),

  RolesDealt: (_, { after }) => showRoles(after),
  PersonasGiven: (_, context) => seatsChanged('PERSONAS', [], context),
  RolesAnnounced: ({ seats }, { after }) => [
    {
      to: seats ? [...seats, 'moderator'] : 'everybody',
      content: { type: 'RolesAnnounced', roles: after.rolesInPlay },
    },
  ],
  Briefed: ({ seat, on }) =>
    on.flatMap((known) => only([seat], { type: 'RoleLearned', ability: 'briefing', ...known })),

  PhaseBegan: ({ kind, number, endsAt }, { seal }) =>
    everybody({ type: 'PhaseBegan', kind, number, endsAt, seal: seal() }),
  OrderGiven: ordersChanged,
  OrderRetracted: ordersChanged,
  BallotCast: ({ seat, target, readers }) => [
    { to: readers ? [...readers, 'moderator'] : 'everybody', content: { type: 'BallotCast', seat, choice: target } },
  ],
  ReadinessChanged: ({ seat, ready }, { after }) => [
    { to: after.phase.kind === 'DAY' ? 'everybody' : [seat], content: { type: 'ReadinessChanged', seat, ready } },
  ],
  MessageSent: ({ channel, seat, name, text, readers }, { read }) => [
    {
      to: readers ?? 'everybody',
      content: {
        type: 'Message',
        channel,
        sender: name === null ? null : seat,
        senderName: name && read(name),
        body: read(text),
      },
    },
  ],
  Claimed: ({ seat, about, role, faction }) =>
    everybody({ type: 'Claimed', seat, about, claimedRole: role, claimedFaction: faction }),
  Denounced: ({ seat, accused }) => everybody({ type: 'Denounced', seat, accused }),
  RulingMade: nobody,
  AdminLooked: nobody,
  NothingChanged: nobody,

  PhaseEnded: nobody,
  Drawn: nobody,
  AbilityUsed: ({ seat, order: { ability, via, targets } }) =>
    only([seat], { type: 'AbilityUsed', ability, via, targets }),
  OrderStopped: nobody,
  SeatStopped: nobody,
  GuessJudged: nobody,
  Disguised: nobody,
  TracesLeft: nobody,
  VictimChosen: nobody,
  ExecutorChosen: nobody,
  Protected: nobody,
  AttackStopped: nobody,
  Damaged: nobody,
  Marked: nobody,
  MarkLifted: nobody,
  CardsChanged: nobody,
  PlanGained: nobody,
  VotesAdjusted: nobody,
  VerdictReached: ({ leader }) => everybody({ type: 'Verdict', leader }),
  LeaderSpared: nobody,
  SeatDied: ({ seat }, { after: { header, seats } }) =>
    everybody({ type: 'Died', seat, revealed: header.settings.revealRolesOnDeath ? seatAt(seats, seat).role : null }),
  DecoysChosen: nobody,
  NightServed: nobody,
  Healed: nobody,
  Sentenced: nobody,
  SentenceAverted: nobody,
  SentenceLifted: nobody,
  Moved: ({ seat, location }) => everybody({ type: 'Moved', seat, location }),
  Exposed: ({ seat, ability }) => everybody({ type: 'Exposed', seat, ability }),
  SuspectsListed: nobody,
  Learned: ({ seat, finding }) => only([seat], finding),
  RoleAssumed: ({ seat, role }, { before, after }) =>
    seatAt(before.seats, seat).role === role ? [] : showRoles(after),
  SecondRoleTaken: nobody,

  GameEnded: ({ outcome, winners, closesAt }, { after, seal }) =>
    everybody({ type: 'GameEnded', outcome, winners, roles: rolesOf(after), closesAt, seal: seal() }),
  RematchOffered: ({ gameId }) => everybody({ type: 'RematchOffered', gameId }),
};

const selfOf = ({ toldRole, secondRole, health, cards, plans }: Seat): Self => ({
  role: toldRole,
  secondRole,
  health,
  cards,
  plans,
});

const isSameSelf = (a: Seat, b: Seat): boolean =>
  a.toldRole === b.toldRole &&
  a.secondRole === b.secondRole &&
  a.health === b.health &&
  a.cards === b.cards &&
  a.plans === b.plans;

/** A seat hears the sum of a command's changes to it, since the parts would tell who brought them. */
export function selfChanges(before: Game, after: Game): Delivery[] {
  const told: Delivery[] = [];
  for (const seat of after.seats) {
    const earlier = before.seats[seat.number - 1];
    if (seat === earlier || !seat.toldRole || !earlier || isSameSelf(earlier, seat)) continue;
    told.push(
      ...only([seat.number], {
        type: 'SelfChanged',
        ...selfOf(seat),
        before: earlier.toldRole ? selfOf(earlier) : null,
      }),
    );
  }
  return told;
}

const CLOSING = new Set(['PhaseBegan', 'GameEnded']);

function rank({ to, content }: Delivery): number {
  if (CLOSING.has(content.type)) return 4;
  if (to === 'everybody') return 0;
  return content.type === 'AbilityUsed' ? 1 : content.type === 'SelfChanged' ? 2 : 3;
}

function privateOrder({ to, content }: Delivery): string {
  // Public news comes in seat order already, and a seat's own uses in the order of its slots.
  if (to === 'everybody' || content.type === 'AbilityUsed') return '';
  return [
    content.type,
    String(subjectOf(content) ?? 0).padStart(2, '0'),
    'ability' in content && content.ability,
  ].join();
}

function subjectOf(content: NoticeContent): number | null | undefined {
  if (content.type === 'SuspectsLearned') return content.victim;
  if (content.type === 'Compared') return content.seats[0];
  return 'seat' in content ? content.seat : null;
}

/** Sorts what a phase's end brings by kind and seat, since the order of resolution would give secrets away. */
export const inTellingOrder = (told: readonly Delivery[]): Delivery[] =>
  told
    .map((item) => ({ item, key: `${rank(item)}${privateOrder(item)}` }))
    .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ item }) => item);
