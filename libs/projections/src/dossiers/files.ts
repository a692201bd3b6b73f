import { guisesOf, isSinful, type Role, type Ruleset, seatAt } from '#domain';
import type { Notice } from '../notices.js';
import type { Sight } from '../sight.js';

export type RoleTest = (role: Role) => boolean;

/** One viewer's notices about one seat, sorted by what they say. */
export interface File {
  readonly seat: number;
  /** Made public. */
  shown: string | null;
  own: string | null;
  learned: string | null;
  /** The roles that it is certain to have held, the latest last: more than one only after a succession. */
  readonly held: string[];
  /** What its role must be like, if the evidence is taken at face value. */
  tests: RoleTest[];
  /** The seats that a comparison put on the other side. */
  readonly opposites: number[];
  readonly guises: Set<string>;
  readonly suspectedOf: Set<number>;
  cards: number | null;
  readonly evidence: Notice[];
  readonly claims: Notice<'Claimed'>[];
}

export const roleOnFile = ({ shown, own, learned }: File): string | null => shown ?? own ?? learned;

export const inGang: RoleTest = ({ inMafiaChat }) => inMafiaChat === true;
export const isMafia: RoleTest = ({ faction }) => faction === 'MAFIA';

/** The roles that get the answer yes, for each question whose answer depends on the role alone. */
export const QUESTIONS: Readonly<Record<string, RoleTest>> = { check: isMafia, confess: isSinful };

/** The role that alone can use an ability in public. */
export const userOf = ({ roles }: Ruleset, code: string): string | undefined =>
  roles.find(({ grants }) => grants.some(({ ability, via }) => ability.code === code && !via))?.code;

export function filesOf(sight: Sight): File[] {
  const files = sight.view.seats.map(({ number }) => emptyFile(number));
  for (const notice of sight.notices()) fileAway(notice, files, sight);
  return files;
}

const emptyFile = (seat: number): File => ({
  seat,
  shown: null,
  own: null,
  learned: null,
  held: [],
  tests: [],
  opposites: [],
  guises: new Set(),
  suspectedOf: new Set(),
  cards: null,
  evidence: [],
  claims: [],
});

function fileAway(notice: Notice, files: readonly File[], { ruleset, header: { settings }, seat: me }: Sight): void {
  const about = (seat: number): File => {
    const file = seatAt(files, seat);
    if (file.evidence.at(-1) !== notice) file.evidence.push(notice);
    return file;
  };
  const settle = (file: File, role: string): void => {
    // Where nobody can wear a disguise, only a succession can contradict a certainty, and it starts the seat afresh.
    if (!settings.guises) file.tests = [];
    file.tests.push(({ code }) => code === role);
    file.held.push(role);
  };
  const show = (file: File, role: string | null | undefined): void => {
    if (role) settle(file, (file.shown = role));
  };

  switch (notice.type) {
    case 'Died':
      return show(about(notice.seat), notice.revealed);
    case 'Exposed':
      return show(about(notice.seat), userOf(ruleset, notice.ability));
    case 'Denounced':
      about(notice.accused);
      return show(about(notice.seat), userOf(ruleset, 'denounce'));
    case 'GameEnded':
      return notice.roles.forEach((role, i) => show(about(i + 1), role));
    case 'RolesShown':
      return notice.roles.forEach((role, i) => settle(about(i + 1), role));
    case 'SelfChanged': {
      if (me === null || notice.role === notice.before?.role) return;
      const file = about(me);
      file.own = notice.role;
      if (!ruleset.roles.some(({ takesItselfFor }) => takesItselfFor === notice.role)) return settle(file, notice.role);
      return void file.tests.push(({ code, takesItselfFor }) => (takesItselfFor ?? code) === notice.role);
    }
    case 'RoleLearned': {
      const file = about(notice.seat);
      file.learned = notice.role;
      if (notice.ability === ruleset.briefing.code) return settle(file, notice.role);
      return void file.tests.push(({ code }) => code === notice.role);
    }
    case 'FactionLearned':
      return void about(notice.seat).tests.push(({ faction }) => faction === notice.faction);
    case 'GuisesLearned': {
      const file = about(notice.seat);
      for (const guise of notice.guises) file.guises.add(guise);
      return void file.tests.push(({ code }) => notice.guises.every((seen) => guisesOf(settings, code).includes(seen)));
    }
    case 'Answered': {
      const [file, question] = [about(notice.seat), QUESTIONS[notice.ability]];
      if (question) file.tests.push((role) => question(role) === notice.yes);
      return;
    }
    case 'Compared':
      for (const file of notice.seats.map(about)) {
        if (notice.equal) continue;
        file.tests.push(({ faction }) => faction !== 'NEUTRAL');
        file.opposites.push(...notice.seats.filter((seat) => seat !== file.seat));
      }
      return;
    case 'SuspectsLearned':
      for (const file of notice.suspects.map(about)) {
        if (notice.victim !== null) file.suspectedOf.add(notice.victim);
        if (notice.ability === 'paranoia') file.tests.push(inGang);
      }
      if (notice.victim !== null) about(notice.victim);
      return;
    case 'CardsCounted':
      return notice.counts.forEach((count, i) => (about(i + 1).cards = count));
    case 'Claimed':
      return void seatAt(files, notice.about).claims.push(notice);
    default:
      return;
  }
}
