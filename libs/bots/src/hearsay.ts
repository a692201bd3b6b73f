import { type Faction, roleOf, seatAt } from '#domain';
import { type BySide, type Deduction, SIDES, type Snapshot } from '#projections';

/** What one seat has said of another, or of itself. */
export interface Statement {
  readonly by: number;
  readonly about: number;
  readonly faction: Faction;
  readonly role: string | null;
}

/** How readily a speaker of each side (the rows) says that a seat of each side (the columns) is of a given side. */
// prettier-ignore
const SAYS_THAT_IT_IS: BySide<BySide<BySide>> = [
  [[0.04, 0.3, 0.3], [1, 0.1, 0.15], [0.6, 0.1, 0.1]],
  [[1.2, 0.9, 0.9], [0.12, 1, 0.4], [0.3, 0.6, 0.6]],
  [[0.02, 0.05, 0.6], [0.1, 0.06, 1], [0.1, 0.1, 0.5]],
];

/** The same for a speaker who has claimed to be the Commissioner, whose checks do not err. */
// prettier-ignore
const REPORTS_THAT_IT_IS: BySide<BySide<BySide>> = [
  [[0.2, 1, 1], [1, 0.01, 0.01], [0.6, 0.3, 0.3]],
  [[0.5, 0.2, 0.2], [0.02, 1, 1], [0.3, 0.3, 0.3]],
  SAYS_THAT_IT_IS[2],
];

/** How readily a seat lays claim to a role that is not its own. */
const POSES: BySide = [0.07, 0.005, 0.07];
/** How much likelier a role is for being named by a stranger, and by an ally. */
const NAMED = { byStranger: 3, byAlly: 40 };
/** Who votes against a seat of each side: the Mafia spare their own. */
// prettier-ignore
const VOTES_AGAINST: BySide<BySide> = [[0.45, 1, 1], [1.15, 1, 1], [1, 1, 1]];

/** What has been said and done in public. Only a seat's latest word on a subject stands, so repeating it adds nothing. */
export class Hearsay {
  readonly statements: readonly Statement[];
  /** The ballots that stood when each past day ended, from voter to choice. */
  private readonly votes: Map<number, number | null>[] = [];

  constructor(private readonly snapshot: Snapshot) {
    const latest = new Map<number, Statement>();
    const hear = (statement: Statement): unknown => latest.set(statement.by * 100 + statement.about, statement);
    let ballots = new Map<number, number | null>();
    for (const notice of snapshot.notices()) {
      const { type, phase } = notice;
      if (type === 'BallotCast' && phase % 2 === 0) ballots.set(notice.seat, notice.choice);
      else if (type === 'Verdict') {
        this.votes.push(ballots);
        ballots = new Map();
      } else if (type === 'Denounced') {
        hear({ by: notice.seat, about: notice.accused, faction: 'MAFIA', role: null });
      } else if (type === 'Claimed') {
        const { seat: by, about, claimedRole: role } = notice;
        hear({ by, about, faction: notice.claimedFaction ?? roleOf(snapshot.ruleset, role ?? '').faction, role });
      }
    }
    this.statements = [...latest.values()];
  }

  said(by: number, about: number): Statement | undefined {
    return this.statements.find((statement) => statement.by === by && statement.about === about);
  }

  accusersOf(seat: number): number[] {
    return this.statements.filter(({ about, faction }) => about === seat && isEvil(faction)).map(({ by }) => by);
  }

  /** How many have spoken for a seat, itself included, less those who have spoken against it. */
  standingOf(seat: number): number {
    return this.statements.reduce(
      (sum, { about, faction }) => sum + (about !== seat ? 0 : isEvil(faction) ? -1 : 1),
      0,
    );
  }

  /** Adds it all to the evidence. A liar is then found out by whatever contradicts it. */
  weigh({ inquest, files }: Deduction): void {
    const { seat: me, view, ruleset } = this.snapshot;
    const checkers = this.statements
      .filter(({ by, about, role }) => by === about && role === 'commissioner')
      .map(({ by }) => by);
    for (const { by, about, faction, role } of this.statements) {
      if (by === me) continue;
      if (by === about) {
        if (role) inquest.weigh(by, (held) => (held.code === role ? 1 : POSES[SIDES[held.faction]]));
        continue;
      }
      const ally = view.briefing[by] !== undefined && roleOf(ruleset, view.briefing[by]).faction === 'MAFIA';
      const habits = checkers.includes(by) ? REPORTS_THAT_IT_IS : SAYS_THAT_IT_IS;
      if (!ally) inquest.relate(by, about, habits[SIDES[faction]]);
      if (role) inquest.weigh(about, ({ code }) => (code !== role ? 1 : ally ? NAMED.byAlly : NAMED.byStranger));
    }
    for (const ballots of this.votes) {
      for (const [voter, choice] of ballots) {
        const role = choice === null ? undefined : seatAt(files, choice).held.at(-1);
        if (role) inquest.weighSide(voter, VOTES_AGAINST[SIDES[roleOf(ruleset, role).faction]]);
      }
    }
  }
}

export const isEvil = (faction: Faction): boolean => faction === 'MAFIA' || faction === 'NEUTRAL';
