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
  /** The first event of every game. */
  GameCreated: { header: Header; setup: Setup; host: Person };
  /** An account takes the next seat. */
  PlayerJoined: Person & { entropy: string | null; persona?: string };
  /** Bots take the next seats. */
  BotsSeated: { names: readonly TextId[]; personas?: readonly string[] };
  /** A seat is given up in the lobby, and the later ones move down by one. */
  SeatVacated: { seat: number; removed: boolean };
  /** A removed account may come back. */
  PlayerReadmitted: { account: string };
  /** A rematch keeps the bars and the players of the game before it. */
  CarriedOver: { barred: readonly Barred[]; invited: readonly string[] };
  /** Another player is the host. */
  HostChanged: Person;
  /** Those who ask for the host's office, in order of asking, and when it passes if they are enough. */
  HostRequestsChanged: { accounts: readonly string[]; passesAt: number | null };
  /** Another account is the moderator. */
  OfficeHanded: Person;
  /** `quiet`: the seat is dead, and the table is not told (H7). */
  PlayerLeft: { seat: number; idle: boolean; quiet?: true };
  /** A player who had left is back. */
  PlayerReturned: { seat: number; quiet?: true };
  /** The moderator mutes a seat, or lets it speak again. */
  MuteChanged: { seat: number; muted: boolean };
  /** An account that wrote in this game has been erased. */
  AccountErased: { account: string };
  /** A seat passes to another account; with none, to a bot. */
  SeatHanded: { seat: number; account: string | null; name: TextId };

  // The deal
  /** In seat order. `toldRoles` is what each seat takes itself for. */
  RolesDealt: { roles: readonly string[]; toldRoles: readonly string[]; health: number };
  /** Each seat's public persona, in seat order. */
  PersonasGiven: { personas: readonly string[] };
  /** No seats: to everybody. */
  RolesAnnounced: { seats: readonly number[] | null };
  /** A seat is told these seats' roles. */
  Briefed: { seat: number; on: readonly { seat: number; role: string }[] };

  // During a phase
  /** A night or a day begins. */
  PhaseBegan: Phase & { pause?: Pause };
  /** The deadline moves, or the game is paused or resumed. */
  ClockChanged: { change: 'SET' | 'EXTENDED' | 'PAUSED' | 'RESUMED'; endsAt: number | null; pause: Pause | null };
  /** The moderator gives this seat's command. */
  ActedFor: { seat: number };
  /** It replaces the seat's order in the same slot. */
  OrderGiven: { seat: number; order: Order };
  /** A seat takes an order back. */
  OrderRetracted: { seat: number; order: Order };
  /** No readers: everybody sees it. */
  BallotCast: { seat: number; target: number | null; nobody?: true; readers?: readonly number[] };
  /** A seat is ready for the phase to end, or no longer is. */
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
  /** A seat says in public which role or faction a seat has. */
  Claimed: { seat: number; about: number; role: string | null; faction: Faction | null };
  /** A seat shows its role to everybody, and accuses another. */
  Denounced: { seat: number; accused: number };
  /** No text: the will is torn up. */
  WillWritten: { seat: number; text: TextId | null };
  /** The moderator's ruling, which takes effect when the phase ends. */
  RulingMade: { seat: number; ruling: Ruling; reason?: TextId };
  /** The moderator takes a ruling back. */
  RulingWithdrawn: { seat: number; ruling: Ruling; reason?: TextId };
  /** The admin reads a seat's view; with no seat, the audit. */
  AdminLooked: { seat: number | null };
  /** A command with an id changed nothing. Nobody is told. */
  NothingChanged: object;

  // Resolution
  /** The events that follow resolve the phase. */
  PhaseEnded: { reason: 'DEADLINE' | 'READY' | 'MAJORITY' | 'MODERATOR' };
  /** A draw from the seed. */
  Drawn: { label: DrawLabel; candidates: readonly (number | string)[]; picks: readonly (number | string)[] };
  /** The use is spent, whatever comes of it. */
  AbilityUsed: { seat: number; order: Order };
  /** The order does nothing. */
  OrderStopped: { seat: number; order: Order };
  /** Another order of its group stands instead. */
  OrderDropped: { seat: number; order: Order; inFavourOf: number };
  /** The seat's order has these targets from now on. */
  OrderRedirected: Source & { seat: number; order: Order; targets: readonly number[] };
  /** An ability stops a seat's orders. */
  SeatStopped: Source & { seat: number };
  /** Whether an order guessed a seat's role. */
  GuessJudged: Source & { seat: number; role: string; right: boolean };
  /** Checks see this role in place of the seat's own. */
  Disguised: Source & { seat: number; role: string };
  /** The actor leaves its trace on these seats. */
  TracesLeft: { actor: number; seats: readonly number[] };
  /** A group's ballots have been counted. */
  VictimChosen: { victim: number | null; tally: readonly { seat: number; votes: number }[] };
  /** The seat that carries out a group's attack. */
  ExecutorChosen: { seat: number; appointed: boolean };
  /** A seat is shielded in this phase. */
  Protected: Source & { seat: number };
  /** An attack on a seat does no harm, because of the ability `stoppedBy`. */
  AttackStopped: Source & { seat: number; stoppedBy: string };
  /** An attack on a seat falls on another. */
  AttackDiverted: Source & { seat: number; to: number; divertedBy: string };
  /** A seat loses health. */
  Damaged: Source & { seat: number; amount: number };
  /** An ability goes on affecting a seat through phase `until`; with none, until it is lifted. */
  Marked: Source & { seat: number; until: number | null; partner?: number };
  /** An ability no longer affects a seat. */
  MarkLifted: { seat: number; ability: string };
  /** A seat gains or loses cards. */
  CardsChanged: Source & { seat: number; change: number };
  /** A seat gains a plan. */
  PlanGained: { seat: number; ability: string };
  /** A change to a counter that has no event of its own. */
  Counted: Source & { seat: number; counter: string; change: number };
  /** `day` is the index of the phase. */
  Silenced: Source & { seat: number; day: number };
  /** A seat can use another ability, so many times. */
  AbilityGranted: Source & { seat: number; granted: string; uses: number };
  /** An ability changes the votes against a seat. */
  /** The phase has brought as much as can be stored, so its remaining effects do nothing. */
  EffectsCut: object;
  /** A secret change to the votes against a seat. */
  VotesAdjusted: Source & { seat: number; change: number };
  /** The day's ballots have been counted. */
  VerdictReached: { leader: number | null; tally: readonly { seat: number; votes: number }[]; forNobody?: number };
  /** The leader of the vote is not executed. */
  LeaderSpared: Source & { seat: number };
  /** A hidden death shows no role and no will. */
  SeatDied: { seat: number; causes: readonly Source[]; hidden?: true };
  /** The moderator spared it, and it is left with 1 health. */
  DeathAverted: { seat: number; causes: readonly Source[] };
  /** No `by`: the moderator ruled it. */
  SeatRevived: { seat: number; health: number; by?: Source };
  /** Another seat took its role in this phase. */
  RevivalFailed: { seat: number };
  /** The decoys that lists of suspects will name for this dead seat. */
  DecoysChosen: { seat: number; decoys: readonly number[] };
  /** A seat has spent a night in Hospital. */
  NightServed: { seat: number };
  /** A seat's health is restored to this. */
  Healed: { seat: number; health: number };
  /** In Prison through phase `until`; with none, for the rest of the game. */
  Sentenced: Source & { seat: number; until: number | null };
  /** An ability keeps a seat out of Prison. */
  SentenceAverted: Source & { seat: number };
  /** A seat's time in Prison is cut short. */
  SentenceLifted: { seat: number };
  /** A seat enters or leaves Hospital or Prison. */
  Moved: { seat: number; location: Location };
  /** Everybody is told that the seat used this ability. */
  Exposed: { seat: number; ability: string };
  /** What a list of suspects was made of. */
  SuspectsListed: {
    actor: number;
    victim: number;
    traces: readonly number[];
    decoys: readonly number[];
    padding: readonly number[];
  };
  /** A seat is told a finding. */
  Learned: { seat: number; finding: Finding };
  /** The seat has this role from now on, and knows it, unless it is `told` another. */
  RoleAssumed: { seat: number; role: string; told?: string };
  /** A seat has this role's abilities besides its own. */
  SecondRoleTaken: { seat: number; role: string };

  // The end
  /** The chat stays open until `closesAt`. */
  GameEnded: { outcome: Outcome; winners: readonly number[]; closesAt: number };
  /** The id of the next game's lobby. */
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
