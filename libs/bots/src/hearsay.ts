import { type Faction, seatAt } from '#domain';
import {
  type ByStance,
  type Deduction,
  type Files,
  type Notice,
  type Relation,
  roleIn,
  type RoleProfile,
} from '#projections';
import { isChecker } from './roles.js';

/** What one seat has said of another, or of itself. */
export interface Statement {
  readonly by: number;
  readonly about: number;
  readonly faction: Faction;
  readonly role: string | null;
}

/** A ballot for nobody, where a seat's number would stand. */
export const NOBODY = 0;

type Label = 'mafia' | 'town' | 'neutral';
const LABELS: Readonly<Record<Faction, Label>> = { MAFIA: 'mafia', LAW: 'town', TOWN: 'town', NEUTRAL: 'neutral' };

/** How readily a speaker says a thing of a seat that is truly Mafia, town or neutral; and a gang, of its own. */
type Habit = ByStance<Readonly<Record<Label, number>>> & { readonly ofItsOwn: number };

const row = (mafia: number, town: number, neutral: number): Record<Label, number> => ({ mafia, town, neutral });

const areAllies = (a: RoleProfile, b: RoleProfile): boolean => a.stance === 'gang' && a.team === b.team;

const relationOf =
  (habit: Habit): Relation =>
  (speaker, subject) =>
    areAllies(speaker, subject) ? habit.ofItsOwn : habit[speaker.stance][LABELS[subject.faction]];

// prettier-ignore
const SAYS_THAT_IT_IS: Readonly<Record<Label, Relation>> = {
  mafia: relationOf({ ofItsOwn: 0.04, gang: row(0.6, 0.3, 0.3), town: row(1, 0.1, 0.15), loner: row(0.6, 0.1, 0.1) }),
  town: relationOf({ ofItsOwn: 1.2, gang: row(0.9, 0.9, 0.9), town: row(0.12, 1, 0.4), loner: row(0.3, 0.6, 0.6) }),
  neutral: relationOf({ ofItsOwn: 0.02, gang: row(0.05, 0.05, 0.6), town: row(0.1, 0.06, 1), loner: row(0.1, 0.1, 0.5) }),
};

/** The same for a speaker who has claimed a role whose checks seldom err. */
// prettier-ignore
const REPORTS_THAT_IT_IS: Readonly<Record<Label, Relation>> = {
  mafia: relationOf({ ofItsOwn: 0.2, gang: row(1, 1, 1), town: row(1, 0.02, 0.02), loner: row(0.6, 0.6, 0.3) }),
  town: relationOf({ ofItsOwn: 0.5, gang: row(0.2, 0.2, 0.2), town: row(0.03, 1, 1), loner: row(0.3, 0.3, 0.3) }),
  neutral: SAYS_THAT_IT_IS.neutral,
};

/** How readily a seat lays claim to a role that is not its own. */
const POSES: ByStance = { gang: 0.07, town: 0.005, loner: 0.07 };
/** How much likelier a role is for being named by a stranger, and by an ally. */
const NAMED = { byStranger: 3, byAlly: 40 };
/** How readily a gang votes against one of its own, and against the town. */
const GANG_VOTES = { ally: 0.45, town: 1.15 };

export const isAccusation = ({ faction }: Statement): boolean => LABELS[faction] !== 'town';

/** What has been said and done in public. Only a seat's latest word on a subject stands, so repeating it adds nothing. */
export class Hearsay {
  statements: readonly Statement[] = [];
  /**
   * Today's ballots, from voter to choice: a human's as it stands, and a bot's first, which was its own opinion. What a bot
   * does after that only echoes the others, and to count it would let whoever votes first lead the table.
   */
  opinions = new Map<number, number>();
  /** This phase's ballots as they stand; by night, those of its gang. */
  ballots = new Map<number, number>();
  /** The ballots that stood when each past day ended. */
  private readonly votes: Map<number, number>[] = [];

  constructor(private readonly files: Files) {}

  hear(notice: Notice): void {
    if (notice.type === 'BallotCast') this.count(notice);
    else if (notice.type === 'Verdict') this.votes.push(this.ballots);
    else if (notice.type === 'PhaseBegan') [this.ballots, this.opinions] = [new Map(), new Map()];
    else if (notice.type === 'Denounced') {
      this.add({ by: notice.seat, about: notice.accused, faction: 'MAFIA', role: null });
    } else if (notice.type === 'Claimed') {
      const { seat: by, about, claimedRole: role } = notice;
      this.add({ by, about, faction: notice.claimedFaction ?? roleIn(this.files.profile, role ?? '').faction, role });
    }
  }

  said(by: number, about: number): Statement | undefined {
    return this.statements.find((statement) => statement.by === by && statement.about === about);
  }

  accusersOf(seat: number): number[] {
    return this.statements.filter((said) => said.about === seat && isAccusation(said)).map(({ by }) => by);
  }

  /** How many have spoken for a seat, itself included, less those who have spoken against it. */
  standingOf(seat: number): number {
    return this.statements.reduce((sum, said) => sum + (said.about !== seat ? 0 : isAccusation(said) ? -1 : 1), 0);
  }

  /** Adds statements to the evidence. A liar is then found out by whatever contradicts it. */
  weigh({ inference }: Deduction, statements: readonly Statement[]): void {
    const { profile, snapshot } = this.files;
    const {
      seat: me,
      view: { briefing },
    } = snapshot;
    for (const { by, about, faction, role } of statements) {
      if (by === me) continue;
      if (by === about) {
        if (role) inference.weigh(by, ({ now }) => (now.toldAs === role ? 1 : POSES[now.stance]));
        continue;
      }
      const ally = briefing[by] !== undefined && roleIn(profile, briefing[by]).stance === 'gang';
      const claimed = this.said(by, by)?.role;
      const habits = claimed && isChecker(roleIn(profile, claimed)) ? REPORTS_THAT_IT_IS : SAYS_THAT_IT_IS;
      if (!ally) inference.relate(by, about, habits[LABELS[faction]]);
      if (role) inference.weigh(about, ({ now }) => (now.code !== role ? 1 : ally ? NAMED.byAlly : NAMED.byStranger));
    }
  }

  /** Past ballots against seats whose role has since become certain. */
  weighVotes({ inference }: Deduction): void {
    const { profile, seats } = this.files;
    for (const { seat: voter, held } of seats) {
      if (held.length > 0) continue;
      const opposed = this.votes.flatMap((ballots) => seats[(ballots.get(voter) ?? 0) - 1]?.held.at(-1) ?? []);
      const roles = opposed.map((code) => roleIn(profile, code));
      if (roles.length > 0)
        inference.weigh(voter, ({ now }) => roles.reduce((all, role) => all * votesAgainst(now, role), 1));
    }
  }

  private count({ seat, choice, nobody, phase }: Notice<'BallotCast'>): void {
    const isEcho = this.opinions.has(seat) && seatAt(this.files.snapshot.view.seats, seat).bot;
    for (const ballots of isEcho || phase % 2 === 1 ? [this.ballots] : [this.ballots, this.opinions]) {
      if (choice === null && !nobody) ballots.delete(seat);
      else ballots.set(seat, choice ?? NOBODY);
    }
  }

  private add(statement: Statement): void {
    const others = this.statements.filter(({ by, about }) => by !== statement.by || about !== statement.about);
    this.statements = [...others, statement];
  }
}

const votesAgainst = (voter: RoleProfile, target: RoleProfile): number =>
  areAllies(voter, target)
    ? GANG_VOTES.ally
    : voter.stance === 'gang' && target.stance === 'town'
      ? GANG_VOTES.town
      : 1;
