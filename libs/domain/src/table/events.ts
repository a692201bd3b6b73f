import type { DrawLabel } from './chance.js';
import type { Command } from './commands.js';
import type { Finding } from './findings.js';
import type {
  Barred,
  Channel,
  Faction,
  Header,
  Location,
  Order,
  Outcome,
  Pause,
  Person,
  Phase,
  Ruling,
  Setup,
  TextId,
} from './vocabulary.js';

/** Who did something, and with which ability. A ruling or the vote has no actor, and is named in `ability`. */
export interface Source {
  readonly actor: number | null;
  readonly ability: string;
}

/** The stored format: a released event's name and fields never change their meaning. */
export interface Facts {
  // Seats
  GameCreated: { header: Header; setup: Setup; host: Person };
  PlayerJoined: Person & { entropy: string | null; persona?: string };
  BotsSeated: { names: readonly TextId[]; personas?: readonly string[] };
  SeatVacated: { seat: number; removed: boolean };
  PlayerReadmitted: { account: string };
  CarriedOver: { barred: readonly Barred[]; invited: readonly string[] };
  HostChanged: Person;
  /** Those who ask for the host's office, the first first, and when it passes if they are enough. */
  HostRequestsChanged: { accounts: readonly string[]; passesAt: number | null };
  OfficeHanded: Person;
  /** `quiet`: the seat is dead, and the table is not told (H7). */
  PlayerLeft: { seat: number; idle: boolean; quiet?: true };
  PlayerReturned: { seat: number; quiet?: true };
  MuteChanged: { seat: number; muted: boolean };
  AccountErased: { account: string };
  SeatHanded: { seat: number; account: string | null; name: TextId };

  // The deal. `toldRoles` is what each seat takes itself for.
  RolesDealt: { roles: readonly string[]; toldRoles: readonly string[]; health: number };
  PersonasGiven: { personas: readonly string[] };
  /** No seats: to everybody. */
  RolesAnnounced: { seats: readonly number[] | null };
  Briefed: { seat: number; on: readonly { seat: number; role: string }[] };

  // During a phase
  PhaseBegan: Phase & { pause?: Pause };
  ClockChanged: { change: 'SET' | 'EXTENDED' | 'PAUSED' | 'RESUMED'; endsAt: number | null; pause: Pause | null };
  /** The moderator gives this seat's command. */
  ActedFor: { seat: number };
  OrderGiven: { seat: number; order: Order };
  OrderRetracted: { seat: number; order: Order };
  /** No readers: everybody sees it. */
  BallotCast: { seat: number; target: number | null; nobody?: true; readers?: readonly number[] };
  ReadinessChanged: { seat: number; ready: boolean };
  /** No readers: everybody reads it. No name: it is anonymous to them. */
  MessageSent: {
    channel: Channel;
    seat: number | null;
    name: TextId | null;
    text: TextId;
    to?: number;
    readers?: readonly number[];
  };
  Claimed: { seat: number; about: number; role: string | null; faction: Faction | null };
  Denounced: { seat: number; accused: number };
  WillWritten: { seat: number; text: TextId | null };
  RulingMade: { seat: number; ruling: Ruling; reason?: TextId };
  RulingWithdrawn: { seat: number; ruling: Ruling; reason?: TextId };
  AdminLooked: { seat: number | null };
  NothingChanged: object;

  // Resolution
  PhaseEnded: { reason: 'DEADLINE' | 'READY' | 'MAJORITY' | 'MODERATOR' };
  Drawn: { label: DrawLabel; candidates: readonly (number | string)[]; picks: readonly (number | string)[] };
  /** The use is spent, whatever comes of it. */
  AbilityUsed: { seat: number; order: Order };
  /** The order does nothing. */
  OrderStopped: { seat: number; order: Order };
  /** Another order of its group stands instead. */
  OrderDropped: { seat: number; order: Order; inFavourOf: number };
  /** The seat's order has these targets from now on. */
  OrderRedirected: Source & { seat: number; order: Order; targets: readonly number[] };
  SeatStopped: Source & { seat: number };
  GuessJudged: Source & { seat: number; role: string; right: boolean };
  Disguised: Source & { seat: number; role: string };
  TracesLeft: { actor: number; seats: readonly number[] };
  VictimChosen: { victim: number | null; tally: readonly { seat: number; votes: number }[] };
  ExecutorChosen: { seat: number; appointed: boolean };
  Protected: Source & { seat: number };
  AttackStopped: Source & { seat: number; stoppedBy: string };
  AttackDiverted: Source & { seat: number; to: number; divertedBy: string };
  Damaged: Source & { seat: number; amount: number };
  /** An ability goes on affecting a seat through phase `until`; with none, until it is lifted. */
  Marked: Source & { seat: number; until: number | null; partner?: number };
  MarkLifted: { seat: number; ability: string };
  CardsChanged: Source & { seat: number; change: number };
  PlanGained: { seat: number; ability: string };
  /** A change to a counter that has no event of its own. */
  Counted: Source & { seat: number; counter: string; change: number };
  /** `day` is the index of the phase. */
  Silenced: Source & { seat: number; day: number };
  AbilityGranted: Source & { seat: number; granted: string; uses: number };
  VotesAdjusted: Source & { seat: number; change: number };
  VerdictReached: { leader: number | null; tally: readonly { seat: number; votes: number }[]; forNobody?: number };
  LeaderSpared: Source & { seat: number };
  /** A hidden death shows no role and no will. */
  SeatDied: { seat: number; causes: readonly Source[]; hidden?: true };
  /** The moderator spared it, and it is left with 1 health. */
  DeathAverted: { seat: number; causes: readonly Source[] };
  /** No `by`: the moderator ruled it. */
  SeatRevived: { seat: number; health: number; by?: Source };
  /** Another seat took its role in this phase. */
  RevivalFailed: { seat: number };
  DecoysChosen: { seat: number; decoys: readonly number[] };
  NightServed: { seat: number };
  Healed: { seat: number; health: number };
  /** In Prison through phase `until`; with none, for the rest of the game. */
  Sentenced: Source & { seat: number; until: number | null };
  SentenceAverted: Source & { seat: number };
  SentenceLifted: { seat: number };
  Moved: { seat: number; location: Location };
  Exposed: { seat: number; ability: string };
  SuspectsListed: {
    actor: number;
    victim: number;
    traces: readonly number[];
    decoys: readonly number[];
    padding: readonly number[];
  };
  Learned: { seat: number; finding: Finding };
  /** The seat has this role from now on, and knows it, unless it is `told` another. */
  RoleAssumed: { seat: number; role: string; told?: string };
  SecondRoleTaken: { seat: number; role: string };

  // The end
  GameEnded: { outcome: Outcome; winners: readonly number[]; closesAt: number };
  RematchOffered: { gameId: string };
}

export type GameEvent<T extends keyof Facts = keyof Facts> = {
  [Type in T]: Readonly<{ type: Type; rule: string } & Facts[Type]>;
}[T];

/** A command, and when it arrived. */
export interface Cause {
  readonly command: Command;
  readonly at: number;
}

/** A command and all that came of it: the unit that is stored, told and replayed. */
export interface Decision extends Cause {
  readonly events: readonly GameEvent[];
}
