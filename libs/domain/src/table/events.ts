import type { DrawLabel } from './chance.js';
import type { Command } from './commands.js';
import type { Finding } from './findings.js';
import type {
  Channel,
  Faction,
  Header,
  Location,
  Order,
  Outcome,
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
  PlayerJoined: Person & { entropy: string | null };
  BotsSeated: { names: readonly TextId[] };
  SeatVacated: { seat: number; removed: boolean };
  HostChanged: Person;
  PlayerLeft: { seat: number; idle: boolean };
  PlayerReturned: { seat: number };
  SeatHanded: { seat: number; account: string | null; name: TextId };

  // The deal. `toldRoles` is what each seat takes itself for.
  RolesDealt: { roles: readonly string[]; toldRoles: readonly string[]; health: number };
  PersonasGiven: { personas: readonly string[] };
  /** No seats: to everybody. */
  RolesAnnounced: { seats: readonly number[] | null };
  Briefed: { seat: number; on: readonly { seat: number; role: string }[] };

  // During a phase
  PhaseBegan: Phase;
  OrderGiven: { seat: number; order: Order };
  OrderRetracted: { seat: number; order: Order };
  /** No readers: everybody sees it. */
  BallotCast: { seat: number; target: number | null; readers?: readonly number[] };
  ReadinessChanged: { seat: number; ready: boolean };
  /** No readers: everybody reads it. No name: it is anonymous to them. */
  MessageSent: {
    channel: Channel;
    seat: number | null;
    name: TextId | null;
    text: TextId;
    readers?: readonly number[];
  };
  Claimed: { seat: number; about: number; role: string | null; faction: Faction | null };
  Denounced: { seat: number; accused: number };
  RulingMade: { seat: number; ruling: Ruling };
  AdminLooked: { seat: number | null };
  NothingChanged: object;

  // Resolution
  PhaseEnded: { reason: 'DEADLINE' | 'READY' | 'MODERATOR' };
  Drawn: { label: DrawLabel; candidates: readonly (number | string)[]; picks: readonly (number | string)[] };
  /** The use is spent, whatever comes of it. */
  AbilityUsed: { seat: number; order: Order };
  /** The order does nothing. */
  OrderStopped: { seat: number; order: Order };
  SeatStopped: Source & { seat: number };
  GuessJudged: Source & { seat: number; role: string; right: boolean };
  Disguised: Source & { seat: number; role: string };
  TracesLeft: { actor: number; seats: readonly number[] };
  VictimChosen: { victim: number | null; tally: readonly { seat: number; votes: number }[] };
  ExecutorChosen: { seat: number; appointed: boolean };
  Protected: Source & { seat: number };
  AttackStopped: Source & { seat: number; stoppedBy: string };
  Damaged: Source & { seat: number; amount: number };
  /** An ability goes on affecting a seat through phase `until`; with none, until it is lifted. */
  Marked: Source & { seat: number; until: number | null };
  MarkLifted: { seat: number; ability: string };
  CardsChanged: Source & { seat: number; change: number };
  PlanGained: { seat: number; ability: string };
  VotesAdjusted: Source & { seat: number; change: number };
  VerdictReached: { leader: number | null; tally: readonly { seat: number; votes: number }[] };
  LeaderSpared: Source & { seat: number };
  SeatDied: { seat: number; causes: readonly Source[] };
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
  /** The seat has this role from now on, and knows it. */
  RoleAssumed: { seat: number; role: string };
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
