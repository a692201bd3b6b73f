import {
  countOf,
  type Facts,
  type Game,
  type GameEvent,
  isMasked,
  type Ruleset,
  type Seat,
  seatAt,
  seatOf,
} from '#domain';
import { type Context, type Delivery, everybody, nobody, only } from './delivery.js';
import type { Audience, NoticeContent, Self } from './notices.js';
import { presenceShown, seatsChanged, shownName } from './seat-news.js';

export type Teller<T extends keyof Facts> = (event: GameEvent<T>, context: Context) => readonly Delivery[];

const holderOf = (seat: number, { before }: Context): Seat[] => [seatAt(before.seats, seat)];
const hostOf = ({ after }: Context): Pick<Seat, 'name' | 'persona'>[] => [
  seatOf(after, after.host.account) ?? { name: after.host.name, persona: null },
];
const newcomers = ({ before, after }: Context): Seat[] => after.seats.slice(before.seats.length);
const rolesOf = ({ seats }: Game): string[] => seats.flatMap(({ role }) => (role ? [role] : []));
const showRoles = (game: Game): Delivery[] => only(['moderator'], { type: 'RolesShown', roles: rolesOf(game) });

function ordersChanged({ seat }: { seat: number }, { after, read }: Context): Delivery[] {
  const orders = seatAt(after.seats, seat).orders.map((order) => ({ ...order, text: order.text && read(order.text) }));
  return only([seat], { type: 'OrdersChanged', orders });
}

function messageSent(event: GameEvent<'MessageSent'>, { after, read }: Context): Delivery[] {
  const { channel, seat, name, text, to = null, readers } = event;
  // A message of the lobby has no seat, so its writer is found by name.
  const persona = isMasked(after) ? (after.seats.find((writer) => writer.name === name)?.persona ?? null) : null;
  const senderName = name && shownName({ name, persona }, after, read);
  const content = {
    type: 'Message',
    channel,
    sender: name === null ? null : seat,
    senderName,
    to,
    body: read(text),
  } as const;
  if (!readers) return everybody(content);
  const audiences: readonly Audience[] = channel === 'MODERATOR' ? [...readers, 'moderator'] : readers;
  const isWhisper = channel === 'WHISPER' && seat !== null && to !== null;
  return [...only(audiences, content), ...(isWhisper ? everybody({ type: 'Whispered', seat, listener: to }) : [])];
}

function seatDied({ seat, hidden }: GameEvent<'SeatDied'>, { after: { header, seats }, read }: Context): Delivery[] {
  const { role, will } = seatAt(seats, seat);
  return everybody({
    type: 'Died',
    seat,
    revealed: header.settings.revealRolesOnDeath && !hidden ? role : null,
    will: will === null || hidden ? null : read(will),
  });
}

function gameEnded({ outcome, winners, closesAt }: GameEvent<'GameEnded'>, context: Context): Delivery[] {
  const { before, after, seal } = context;
  return [
    ...(isMasked(before) ? seatsChanged('UNMASKED', [], context) : []),
    ...presenceShown(context),
    ...everybody({ type: 'GameEnded', outcome, winners, roles: rolesOf(after), closesAt, seal: seal() }),
  ];
}

/** Who is told what about each event. With `selfChanges` and `ownPresence`, it is all that a viewer gets (T16). */
export const TELLERS: { readonly [T in keyof Facts]: Teller<T> } = {
  // A host who is to be masked has no persona until it joins, which comes next.
  GameCreated: ({ header }, context) =>
    header.settings.anonymous && !header.moderated ? [] : seatsChanged('OPENED', hostOf(context), context),
  PlayerJoined: (_, context) => seatsChanged('JOINED', newcomers(context), context),
  BotsSeated: (_, context) => seatsChanged('BOTS_SEATED', newcomers(context), context),
  SeatVacated: ({ seat, removed }, context) =>
    seatsChanged(removed ? 'REMOVED' : 'LEFT', holderOf(seat, context), context),
  PlayerReadmitted: (_, context) => seatsChanged('READMITTED', [], context),
  CarriedOver: nobody,
  HostChanged: (_, context) => seatsChanged('NEW_HOST', hostOf(context), context),
  HostRequestsChanged: (_, context) => seatsChanged('HOST_REQUESTS', hostOf(context), context),
  OfficeHanded: (_, context) => seatsChanged('NEW_HOST', hostOf(context), context),
  PlayerLeft: ({ seat, idle, quiet }, context) =>
    quiet ? [] : seatsChanged(idle ? 'IDLE' : 'AWAY', holderOf(seat, context), context),
  PlayerReturned: ({ seat, quiet }, context) =>
    quiet ? [] : seatsChanged('RETURNED', holderOf(seat, context), context),
  MuteChanged: ({ seat, muted }, context) =>
    seatsChanged(muted ? 'MUTED' : 'UNMUTED', holderOf(seat, context), context),
  AccountErased: (_, context) => seatsChanged('ERASED', [], context),
  SeatHanded: ({ seat }, context) =>
    seatsChanged('HANDED', [...holderOf(seat, context), seatAt(context.after.seats, seat)], context),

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
  ClockChanged: ({ change, endsAt, pause }) =>
    everybody({ type: 'ClockChanged', change, endsAt, paused: pause !== null }),
  ActedFor: ({ seat }) => only([seat], { type: 'ActedFor' }),
  OrderGiven: ordersChanged,
  OrderRetracted: ordersChanged,
  BallotCast: ({ seat, target, nobody = false, readers }) => [
    {
      to: readers ? [...readers, 'moderator'] : 'everybody',
      content: { type: 'BallotCast', seat, choice: target, nobody },
    },
  ],
  ReadinessChanged: ({ seat, ready }, { after }) => [
    { to: after.phase.kind === 'DAY' ? 'everybody' : [seat], content: { type: 'ReadinessChanged', seat, ready } },
  ],
  MessageSent: messageSent,
  WillWritten: ({ seat, text }, { read }) => only([seat], { type: 'WillChanged', will: text && read(text) }),
  Claimed: ({ seat, about, role, faction }) =>
    everybody({ type: 'Claimed', seat, about, claimedRole: role, claimedFaction: faction }),
  Denounced: ({ seat, accused }) => everybody({ type: 'Denounced', seat, accused }),
  RulingMade: nobody,
  RulingWithdrawn: nobody,
  AdminLooked: nobody,
  NothingChanged: nobody,

  PhaseEnded: nobody,
  Drawn: nobody,
  AbilityUsed: ({ seat, order: { ability, via, targets } }) =>
    only([seat], { type: 'AbilityUsed', ability, via, targets }),
  OrderStopped: nobody,
  OrderDropped: nobody,
  OrderRedirected: nobody,
  SeatStopped: nobody,
  GuessJudged: nobody,
  Disguised: nobody,
  TracesLeft: nobody,
  VictimChosen: nobody,
  ExecutorChosen: nobody,
  Protected: nobody,
  AttackStopped: nobody,
  AttackDiverted: nobody,
  Damaged: nobody,
  Marked: nobody,
  MarkLifted: nobody,
  CardsChanged: nobody,
  PlanGained: nobody,
  Counted: nobody,
  Silenced: ({ seat, ability, day }) => only([seat], { type: 'Affected', ability, silencedIn: day }),
  AbilityGranted: ({ seat, ability, granted, uses }) => only([seat], { type: 'Affected', ability, granted, uses }),
  EffectsCut: nobody,
  VotesAdjusted: nobody,
  VerdictReached: ({ leader }) => everybody({ type: 'Verdict', leader }),
  LeaderSpared: nobody,
  SeatDied: seatDied,
  DeathAverted: nobody,
  SeatRevived: ({ seat }, context) => [...everybody({ type: 'Revived', seat }), ...presenceShown(context)],
  RevivalFailed: nobody,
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

  GameEnded: gameEnded,
  RematchOffered: ({ gameId }) => everybody({ type: 'RematchOffered', gameId }),
};

const selfOf = (seat: Seat, { shownCounters }: Ruleset): Self => ({
  role: seat.toldRole,
  secondRole: seat.secondRole,
  health: seat.health,
  cards: countOf(seat, 'cards'),
  plans: countOf(seat, 'plans'),
  counters: [...shownCounters.keys()].map((code) => ({ code, count: countOf(seat, code) })),
});

const isSameSelf = (a: Seat, b: Seat, { shownCounters }: Ruleset): boolean =>
  a.toldRole === b.toldRole &&
  a.secondRole === b.secondRole &&
  a.health === b.health &&
  (a.counters === b.counters ||
    ['cards', 'plans', ...shownCounters.keys()].every((code) => countOf(a, code) === countOf(b, code)));

/** The seat's own ability that has killed it for a wrong guess. No other cause of a death is told. */
function fatalGuess(seat: number, events: readonly GameEvent[]): string | undefined {
  const causes = events.flatMap((event) => (event.type === 'SeatDied' && event.seat === seat ? event.causes : []));
  const isWrong = (ability: string): boolean =>
    events.some(
      (event) => event.type === 'GuessJudged' && event.actor === seat && event.ability === ability && !event.right,
    );
  return causes.find(({ actor, ability }) => actor === seat && isWrong(ability))?.ability;
}

/** A seat hears the sum of a command's changes to it, since the parts would tell who brought them. */
export function selfChanges(ruleset: Ruleset, before: Game, after: Game, events: readonly GameEvent[]): Delivery[] {
  const told: Delivery[] = [];
  for (const seat of after.seats) {
    const earlier = before.seats[seat.number - 1];
    if (seat === earlier || !seat.toldRole || !earlier || isSameSelf(earlier, seat, ruleset)) continue;
    told.push(
      ...only([seat.number], {
        type: 'SelfChanged',
        ...selfOf(seat, ruleset),
        before: earlier.toldRole ? selfOf(earlier, ruleset) : null,
        fatalGuess: seat.alive ? undefined : fatalGuess(seat.number, events),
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
  // Public news is put in seat order by `inSeatOrder`, and a seat's own uses come in the order of its slots.
  if (to === 'everybody' || content.type === 'AbilityUsed') return '';
  return [
    content.type,
    String(subjectOf(content) ?? 0).padStart(2, '0'),
    'ability' in content && content.ability,
    content.type === 'Affected' && content.granted,
    content.type === 'Answered' && content.yes,
  ].join();
}

function subjectOf(content: NoticeContent): number | null | undefined {
  if (content.type === 'SuspectsLearned') return content.victim;
  if (content.type === 'Compared') return content.seats[0];
  return 'seat' in content ? content.seat : null;
}

/** Public news that effects bring comes in the order of their actors. It is put in that of its own seats, in place. */
function inSeatOrder(told: readonly Delivery[], type: 'Exposed' | 'Denounced' | 'Revived'): readonly Delivery[] {
  const ofType = told.filter(({ content }) => content.type === type);
  if (ofType.length < 2) return told;
  const sorted = ofType.sort((a, b) => (subjectOf(a.content) ?? 0) - (subjectOf(b.content) ?? 0));
  return told.map((item) => (item.content.type === type ? (sorted.shift() ?? item) : item));
}

/** Sorts what a phase's end brings by kind and seat, since the order of resolution would give secrets away. */
export const inTellingOrder = (told: readonly Delivery[]): Delivery[] =>
  (['Exposed', 'Denounced', 'Revived'] as const)
    .reduce(inSeatOrder, told)
    .map((item) => ({ item, key: `${rank(item)}${privateOrder(item)}` }))
    .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ item }) => item);
