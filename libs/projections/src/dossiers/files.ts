import { guisesOf, type Order, seatAt } from '#domain';
import type { Notice } from '../notices.js';
import type { Snapshot } from '../snapshot.js';
import { AT_THE_SCENE } from './habits.js';
import type { AbilityProfile, Profile, RoleProfile } from './profile.js';
import { has, profileOf, roleIn } from './profiling.js';

/** Something that a viewer has been told of one seat's role. */
export interface Clue {
  /** It is about the role that the seat held as this phase began. */
  readonly phase: number;
  /** How likely the viewer was to be told this of a seat in a role. */
  readonly likelihood: (role: RoleProfile) => number;
  /** `apparent`: it may be a disguise. `cardPlayer`: so may this, and the seat is known to have played a card. */
  readonly kind: 'certain' | 'true' | 'apparent' | 'cardPlayer';
}

/** One viewer's notices about one seat, sorted by what they say. */
export interface File {
  readonly seat: number;
  /** Made public. */
  shown: string | null;
  own: string | null;
  learned: string | null;
  /** The roles that it is certain to have held, the latest last. */
  readonly held: string[];
  readonly clues: Clue[];
  /** The first phase of its present role, as far as the viewer knows. Earlier clues are about another. */
  since: number;
  /** The seats that a comparison put on the other side. */
  readonly opposites: number[];
  readonly guises: Set<string>;
  readonly suspectedOf: Set<number>;
  cards: number | null;
  readonly evidence: Notice[];
  readonly claims: Notice<'Claimed'>[];
}

/** A role that the viewer named with an order that harms on a right guess. */
export interface Guess {
  readonly ability: AbilityProfile;
  readonly target: number;
  readonly role: string;
  readonly phase: number;
}

export const roleOnFile = ({ shown, own, learned }: File): string | null => shown ?? own ?? learned;

/** How likely a role was to show just these guises. One that has none shows its own face. */
function chanceOfGuises(role: string, worn: readonly string[], seen: readonly string[]): number {
  if (worn.length === 0) return Number(seen.join() === role);
  return seen.reduce((chance, guise, i) => (worn.includes(guise) ? (chance * (i + 1)) / (worn.length - i) : 0), 1);
}

const emptyFile = (seat: number): File => ({
  seat,
  shown: null,
  own: null,
  learned: null,
  held: [],
  clues: [],
  since: 0,
  opposites: [],
  guises: new Set(),
  suspectedOf: new Set(),
  cards: null,
  evidence: [],
  claims: [],
});

/** One viewer's files on every seat. A bot keeps them from turn to turn, and reads only what is new. */
export class Files {
  readonly seats: readonly File[];
  readonly profile: Profile;
  /** What bears on several seats at once, or says something only by players' habits. */
  readonly news: Notice<'Compared' | 'SuspectsLearned' | 'Died' | 'Moved' | 'Verdict'>[] = [];
  readonly guesses: Guess[] = [];
  /** The seats whose lives are linked to the viewer's. */
  readonly partners: number[] = [];
  /** The seat that the deal singled out for the viewer. */
  mark: number | undefined;
  threatenedIn: number | undefined;
  private orders: readonly Order[] = [];
  private filed = 0;

  constructor(public snapshot: Snapshot) {
    this.seats = snapshot.view.seats.map(({ number }) => emptyFile(number));
    this.profile = profileOf(snapshot.ruleset);
    this.catchUp(snapshot);
  }

  /** `snapshot` is the same viewer's, at a later moment. */
  catchUp(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    for (const notice of snapshot.notices(this.filed)) this.file(notice);
    this.filed = snapshot.noticeCount;
  }

  private file(notice: Notice): void {
    switch (notice.type) {
      case 'Died':
        this.news.push(notice);
        return this.show(notice, notice.seat, notice.revealed);
      case 'Moved':
      case 'Verdict':
        return void this.news.push(notice);
      case 'Exposed': {
        const ability = this.profile.abilities.get(notice.ability);
        return this.expose(notice, ability?.exposesUser ? ability.users : []);
      }
      case 'Denounced':
        this.about(notice, notice.accused);
        return this.expose(notice, this.profile.denouncers);
      case 'GameEnded':
        return notice.roles.forEach((role, i) => this.show(notice, i + 1, role));
      case 'RolesShown':
        return notice.roles.forEach((role, i) => this.settle(notice, i + 1, role, notice.phase && notice.phase + 1));
      case 'SelfChanged':
        return this.fileSelf(notice);
      case 'RoleLearned':
        return this.fileRole(notice);
      case 'FactionLearned':
        if (notice.phase === 0) this.mark = notice.seat;
        return this.sight(notice, notice.seat, ({ faction }) => Number(faction === notice.faction));
      case 'GuisesLearned':
        return this.fileGuises(notice);
      case 'Answered': {
        const yes = this.profile.abilities.get(notice.ability)?.chanceOfYes;
        return this.sight(notice, notice.seat, (role) => (!yes ? 1 : notice.yes ? yes(role) : 1 - yes(role)));
      }
      case 'Compared':
        this.news.push(notice);
        return notice.seats.forEach((seat) => {
          const { opposites } = this.about(notice, seat);
          // Of more than two seats, nobody can tell which differ.
          if (!notice.equal && notice.seats.length === 2)
            opposites.push(...notice.seats.filter((other) => other !== seat));
        });
      case 'SuspectsLearned':
        return this.fileSuspects(notice);
      case 'CardsCounted':
        return notice.counts.forEach((count, i) => (this.about(notice, i + 1).cards = count));
      case 'Claimed':
        return void seatAt(this.seats, notice.about).claims.push(notice);
      case 'AbilityUsed':
        return this.fileUse(notice);
      case 'Threatened':
        return void (this.threatenedIn = notice.phase);
      case 'OrdersChanged':
        this.orders = notice.orders;
    }
  }

  private fileSelf(notice: Notice<'SelfChanged'>): void {
    const { seat } = this.snapshot;
    if (seat === null || notice.role === notice.before?.role) return;
    const phase = notice.phase && notice.phase + 1;
    const file = this.startAfresh(seat, phase);
    this.about(notice, seat).own = notice.role;
    const fits = ({ code, toldAs }: RoleProfile): boolean =>
      toldAs === notice.role || (phase > 0 && code === notice.role);
    const [role, other] = this.profile.roles.filter(fits);
    if (role && !other) this.settle(notice, seat, role.code, phase);
    else file.clues.push({ phase, likelihood: (held) => Number(fits(held)), kind: 'certain' });
  }

  private fileRole(notice: Notice<'RoleLearned'>): void {
    const { seat, role, ability, phase } = notice;
    const file = this.about(notice, seat);
    if (ability === this.snapshot.ruleset.briefing.code) {
      const from = phase && phase + 1;
      if (file.held.at(-1) !== role) this.startAfresh(seat, from);
      file.learned = role;
      return this.settle(notice, seat, role, from);
    }
    if (this.profile.abilities.get(ability)?.purposes.includes('link')) this.partners.push(seat);
    // Within a phase a briefing is the latest news, though it may be told first.
    if (phase >= file.since) file.learned = role;
    this.sight(notice, notice.seat, ({ code }) => Number(code === role));
  }

  private fileGuises(notice: Notice<'GuisesLearned'>): void {
    const { seat, guises, ability, phase } = notice;
    const { settings } = this.snapshot.header;
    const file = this.about(notice, seat);
    for (const guise of guises) file.guises.add(guise);
    this.sight(notice, notice.seat, ({ code }) => chanceOfGuises(code, guisesOf(settings, code), guises));
    const wrong = this.profile.abilities.get(ability)?.guisesIfWrong && this.guessWith(ability);
    if (wrong) file.clues.push({ phase, likelihood: ({ code }) => Number(code !== wrong), kind: 'true' });
  }

  private fileSuspects(notice: Notice<'SuspectsLearned'>): void {
    const { suspects, victim, ability, phase } = notice;
    this.news.push(notice);
    for (const seat of victim === null ? suspects : [victim, ...suspects]) this.about(notice, seat);
    const list = this.profile.abilities.get(ability)?.suspects;
    if (!list) return;

    const { kind, fits } = list;
    const died = (seat: number | null): boolean => this.snapshot.view.seats[(seat ?? 0) - 1]?.diedIn === phase;
    const wentTo = (hosts: readonly (number | null)[]): Clue['likelihood'] => {
      const deadly = hosts.some(died);
      return (role) => fits(role) * (deadly && has(role, 'kill') ? AT_THE_SCENE : 1);
    };
    if (kind === 'visited' && victim !== null) {
      this.sight(notice, victim, suspects.length > 0 ? wentTo(suspects) : (role) => 1 - fits(role));
    }
    for (const seat of suspects) {
      if (kind === 'visitors') this.sight(notice, seat, wentTo([victim]));
      if (kind === 'attackers' || kind === 'seats') this.sight(notice, seat, fits);
      if ((kind === 'traces' || kind === 'attackers') && victim !== null)
        seatAt(this.seats, seat).suspectedOf.add(victim);
    }
  }

  private fileUse({ ability: code, targets: [target], phase }: Notice<'AbilityUsed'>): void {
    const ability = this.profile.abilities.get(code);
    const role = ability?.guess && this.guessWith(code);
    if (ability && role && target) this.guesses.push({ ability, target, role, phase });
  }

  private guessWith(ability: string): string | undefined {
    return this.orders.find((order) => order.ability === ability)?.roles[0];
  }

  private about(notice: Notice, seat: number): File {
    const file = seatAt(this.seats, seat);
    if (file.evidence.at(-1) !== notice) file.evidence.push(notice);
    return file;
  }

  private sight(notice: Notice & { ability: string }, seat: number, likelihood: Clue['likelihood']): void {
    const { fooledIn, seesCardPlayers } = this.profile.abilities.get(notice.ability) ?? {};
    const fooled = notice.type === 'GuisesLearned' || fooledIn?.includes(notice.type);
    const kind = seesCardPlayers && notice.type === 'RoleLearned' ? 'cardPlayer' : fooled ? 'apparent' : 'true';
    this.about(notice, seat).clues.push({ phase: notice.phase, likelihood, kind });
  }

  private startAfresh(seat: number, phase: number): File {
    const file = seatAt(this.seats, seat);
    if (phase > file.since) Object.assign(file, { since: phase, shown: null });
    return file;
  }

  private settle(notice: Notice, seat: number, code: string, phase: number): void {
    const file = this.about(notice, seat);
    if (this.hasBecome(file, roleIn(this.profile, code))) this.startAfresh(seat, phase);
    file.held.push(code);
    // A moderator is shown the roles after each of a phase's changes, and only the last showing stands.
    if (file.clues.at(-1)?.kind === 'certain' && file.clues.at(-1)?.phase === phase) file.clues.pop();
    file.clues.push({ phase, likelihood: (role) => Number(role.code === code), kind: 'certain' });
  }

  /** Whether the clues that a role contradicts are of one that can change into it, rather than of a disguise. */
  private hasBecome({ clues, since, held }: File, role: RoleProfile): boolean {
    if (held.length > 0) return held.at(-1) !== role.code;
    const against = clues.filter(({ phase, likelihood }) => phase >= since && likelihood(role) === 0);
    const { changes, isFluid, roles } = this.profile;
    const earlier = isFluid
      ? roles
      : changes.filter(({ to }) => to === role.code).map(({ from }) => roleIn(this.profile, from));
    return against.length > 0 && against.every(({ likelihood }) => earlier.some((from) => likelihood(from) > 0));
  }

  /** What is done in public shows the role, if only one can do it. */
  private expose(notice: Notice & { seat: number }, users: readonly string[]): void {
    const { clues } = this.about(notice, notice.seat);
    if (users.length === 1) this.show(notice, notice.seat, users[0]);
    else if (users.length > 1) {
      clues.push({ phase: notice.phase, likelihood: ({ code }) => Number(users.includes(code)), kind: 'true' });
    }
  }

  private show(notice: Notice, seat: number, role: string | null | undefined): void {
    const file = this.about(notice, seat);
    if (!role) return;
    // The end shows the roles as its phase left them.
    this.settle(notice, seat, role, notice.phase + Number(notice.type === 'GameEnded'));
    file.shown = role;
  }
}
