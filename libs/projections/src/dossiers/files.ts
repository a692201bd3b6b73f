import { guisesOf, isSinful, type Order, type Role, roleOf, type Ruleset, seatAt } from '#domain';
import type { Notice } from '../notices.js';
import type { Snapshot } from '../snapshot.js';

/** Something that a viewer has been told of one seat's role. */
export interface Clue {
  readonly phase: number;
  /** How likely the viewer was to be told this of a seat in a role. */
  readonly likelihood: (role: Role) => number;
  /** Set if it tells only of the apparent role (N7): of any seat, or of one that is known to have played a card. */
  readonly sighting?: 'seat' | 'cardPlayer';
}

/** One viewer's notices about one seat, sorted by what they say. */
export interface File {
  readonly seat: number;
  /** Made public. */
  shown: string | null;
  own: string | null;
  learned: string | null;
  /** The roles that it is certain to have held, the latest last: more than one only after a succession. */
  readonly held: string[];
  clues: Clue[];
  /** The seats that a comparison put on the other side. */
  readonly opposites: number[];
  readonly guises: Set<string>;
  readonly suspectedOf: Set<number>;
  cards: number | null;
  readonly evidence: Notice[];
  readonly claims: Notice<'Claimed'>[];
}

export const roleOnFile = ({ shown, own, learned }: File): string | null => shown ?? own ?? learned;

export const inGang = ({ inMafiaChat }: Role): boolean => inMafiaChat === true;

const GO_OUT = ['commissioner', 'courtesan', 'doctor'];

/** How likely each question is to be answered yes (C8, C12, C15). */
const CHANCE_OF_YES: Readonly<Record<string, (role: Role) => number>> = {
  check: ({ faction }) => Number(faction === 'MAFIA'),
  confess: (role) => Number(isSinful(role)),
  watch: (role) => (GO_OUT.includes(role.code) ? 0.95 : inGang(role) ? 0.35 : 0),
};

/** The role that alone can use an ability in public. */
const userOf = ({ roles }: Ruleset, code: string): string | undefined =>
  roles.find(({ grants }) => grants.some(({ ability, via }) => ability.code === code && !via))?.code;

/** How likely a role was to show just these guises (N6). */
function chanceOfGuises(worn: readonly string[], seen: readonly string[]): number {
  return seen.reduce((chance, guise, i) => (worn.includes(guise) ? (chance * (i + 1)) / (worn.length - i) : 0), 1);
}

/** A briefing names all who share the Mafia's chat, so to the Mafia nobody else has such a role. */
export const knowsGang = ({ ruleset, view: { self } }: Snapshot): boolean =>
  self !== null && roleOf(ruleset, self.role).faction === 'MAFIA';

export function filesOf(snapshot: Snapshot): File[] {
  const clerk = new Clerk(snapshot);
  for (const notice of snapshot.notices()) clerk.fileAway(notice);
  return clerk.files;
}

const emptyFile = (seat: number): File => ({
  seat,
  shown: null,
  own: null,
  learned: null,
  held: [],
  clues: [],
  opposites: [],
  guises: new Set(),
  suspectedOf: new Set(),
  cards: null,
  evidence: [],
  claims: [],
});

class Clerk {
  readonly files: File[];
  private readonly ruleset: Ruleset;
  private orders: readonly Order[] = [];

  constructor(private readonly snapshot: Snapshot) {
    this.files = snapshot.view.seats.map(({ number }) => emptyFile(number));
    this.ruleset = snapshot.ruleset;
  }

  fileAway(notice: Notice): void {
    switch (notice.type) {
      case 'Died':
        return this.show(notice, notice.seat, notice.revealed);
      case 'Exposed':
        return this.show(notice, notice.seat, userOf(this.ruleset, notice.ability));
      case 'Denounced':
        this.about(notice, notice.accused);
        return this.show(notice, notice.seat, userOf(this.ruleset, 'denounce'));
      case 'GameEnded':
        return notice.roles.forEach((role, i) => this.show(notice, i + 1, role));
      case 'RolesShown':
        return notice.roles.forEach((role, i) => this.settle(notice, i + 1, role));
      case 'SelfChanged':
        return this.fileSelf(notice);
      case 'RoleLearned':
        return this.fileRole(notice);
      case 'FactionLearned':
        return this.note(notice, notice.seat, ({ faction }) => Number(faction === notice.faction), 'seat');
      case 'GuisesLearned':
        return this.fileGuises(notice);
      case 'Answered': {
        const yes = CHANCE_OF_YES[notice.ability] ?? (() => 0.5);
        return this.note(notice, notice.seat, (role) => (notice.yes ? yes(role) : 1 - yes(role)));
      }
      case 'Compared':
        return notice.seats.forEach((seat) => {
          this.about(notice, seat).opposites.push(...notice.seats.filter((other) => !notice.equal && other !== seat));
        });
      case 'SuspectsLearned':
        return this.fileSuspects(notice);
      case 'CardsCounted':
        return notice.counts.forEach((count, i) => (this.about(notice, i + 1).cards = count));
      case 'Claimed':
        seatAt(this.files, notice.about).claims.push(notice);
        return;
      case 'OrdersChanged':
        this.orders = notice.orders;
    }
  }

  private fileSelf(notice: Notice<'SelfChanged'>): void {
    const { seat } = this.snapshot;
    if (seat === null || notice.role === notice.before?.role) return;
    this.about(notice, seat).own = notice.role;
    if (this.ruleset.roles.some(({ takesItselfFor }) => takesItselfFor === notice.role)) {
      this.note(notice, seat, ({ code, takesItselfFor }) => Number((takesItselfFor ?? code) === notice.role));
    } else this.settle(notice, seat, notice.role);
  }

  private fileRole(notice: Notice<'RoleLearned'>): void {
    const { seat, role, ability } = notice;
    this.about(notice, seat).learned = role;
    if (ability === this.ruleset.briefing.code) return this.settle(notice, seat, role);
    // A bug names a role only on a right guess, which no disguise sways (N52).
    const sighting = ability === 'bug' ? undefined : ability === 'croupier' ? 'cardPlayer' : 'seat';
    this.note(notice, seat, ({ code }) => Number(code === role), sighting);
  }

  private fileGuises(notice: Notice<'GuisesLearned'>): void {
    const { seat, guises, ability } = notice;
    const { settings } = this.snapshot.header;
    for (const guise of guises) this.about(notice, seat).guises.add(guise);
    this.note(notice, seat, ({ code }) => chanceOfGuises(guisesOf(settings, code), guises), 'seat');
    const [wrongGuess] = this.orders.find((order) => order.ability === ability)?.roles ?? [];
    if (wrongGuess) this.note(notice, seat, ({ code }) => Number(code !== wrongGuess));
  }

  private fileSuspects(notice: Notice<'SuspectsLearned'>): void {
    const { suspects, victim, ability } = notice;
    if (victim !== null) this.about(notice, victim);
    for (const seat of suspects) {
      const file = this.about(notice, seat);
      if (victim !== null) file.suspectedOf.add(victim);
      if (ability === 'paranoia') this.note(notice, seat, (role) => Number(inGang(role)));
    }
  }

  private about(notice: Notice, seat: number): File {
    const file = seatAt(this.files, seat);
    if (file.evidence.at(-1) !== notice) file.evidence.push(notice);
    return file;
  }

  private note(notice: Notice, seat: number, likelihood: Clue['likelihood'], sighting?: Clue['sighting']): void {
    this.about(notice, seat).clues.push({ phase: notice.phase, likelihood, sighting });
  }

  private settle(notice: Notice, seat: number, role: string): void {
    const file = this.about(notice, seat);
    // Where nobody can wear a disguise, only a succession can contradict a certainty, and it starts the seat afresh.
    if (!this.snapshot.header.settings.guises) file.clues = [];
    file.held.push(role);
    this.note(notice, seat, ({ code }) => Number(code === role));
  }

  private show(notice: Notice, seat: number, role: string | null | undefined): void {
    const file = this.about(notice, seat);
    if (role) this.settle(notice, seat, (file.shown = role));
  }
}
