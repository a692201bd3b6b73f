import { type GameEvent, guisesOf, numbersOf, roleOf, seatAt } from '#domain';
import { type Optional, type Phrase, phrase } from '#words';
import type { NoticeContent } from '../notices.js';
import { evidenceOf, kindOfList, seesTruly } from '../words/abilities.js';
import type { Found } from '../words/finding-text.js';
import { wordingOf } from '../words/notice-text.js';
import { abilityUse, because } from './causes.js';
import type { Context } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

/** The seats that a finding is about, and why it came out as it did. */
type Explanation = [about: readonly number[], ...why: Optional<Phrase>[]];

/** A later disguise covers an earlier one (N7). */
const disguiseOf = (seat: number, context: Context): GameEvent<'Disguised'> | undefined =>
  context.all('Disguised', (disguise) => disguise.seat === seat).at(-1);

function apparentRole(seat: number, context: Context): string {
  const { code, appearsAs } = roleOf(context.story.ruleset, context.seat(seat).role);
  return disguiseOf(seat, context)?.role ?? appearsAs ?? code;
}

const looksOther = (seat: number, context: Context): boolean => apparentRole(seat, context) !== context.seat(seat).role;

/** What a check saw of a seat, and why. */
function appearance(seat: number, context: Context): Phrase {
  const { words } = context;
  const disguise = disguiseOf(seat, context);
  const values = { name: words.name(seat), role: words.aRole(apparentRole(seat, context)) };
  if (disguise) return phrase('audit.finding.disguised', { ...values, cause: abilityUse(disguise, context) });
  return phrase(looksOther(seat, context) ? 'audit.finding.alwaysAppears' : 'audit.finding.undisguised', values);
}

/** A notice's text without its full stop, to be quoted. */
function quoted(content: NoticeContent, { before, plain }: Context): Phrase {
  const text = wordingOf({ ...content, phase: before.phase.index }, plain);
  return (lang) => text(lang).replace(/\.$/, '');
}

function explainGuises({ seat }: Found<'GuisesLearned'>, context: Context): Explanation {
  const { before, words } = context;
  const role = apparentRole(seat, context);
  const guises = guisesOf(before.header.settings, role).map((guise) => words.role(guise));
  return [[seat], appearance(seat, context), phrase('audit.finding.guises', { role: words.role(role), guises })];
}

/** Says which seat of a lineup was drawn as the wanted kind, and who only appeared to be of that kind. */
function explainLineup(
  learner: number,
  { ability, suspects }: Found<'SuspectsLearned'>,
  context: Context,
): Optional<Phrase>[] {
  const { before, story, words } = context;
  const draws = context.all('Drawn', ({ label: [, actor, , , , purpose] }) => actor === learner && purpose === 'mafia');
  // A seat can draw twice in a night, by its role and by a card.
  const drawn = draws.map(({ picks }) => Number(picks[0])).find((seat) => suspects.includes(seat));
  const fits = (role: string): boolean =>
    evidenceOf(story.ruleset, ability, 'SuspectsLearned').some(({ listed }) => listed(roleOf(story.ruleset, role)));
  const misleading = before.seats.filter(
    ({ number, role }) => number !== learner && fits(role) !== fits(apparentRole(number, context)),
  );
  return [
    drawn === undefined
      ? phrase('audit.finding.noneFits')
      : phrase('audit.finding.lineup', { name: words.name(drawn) }),
    ...numbersOf(misleading).map((seat) => appearance(seat, context)),
  ];
}

function explainSuspects(learner: number, finding: Found<'SuspectsLearned'>, context: Context): Explanation {
  const { ability, victim, suspects } = finding;
  const { start, story, words } = context;
  const kind = kindOfList(story.ruleset, ability);
  if (kind === 'lineup') return [suspects, ...explainLineup(learner, finding, context)];
  if (kind === 'traces') return [suspects, phrase('audit.finding.fromList')];
  const watched = start.seats.filter(({ number, orders }) =>
    kind === 'visited'
      ? number === victim
      : kind === 'visitors' && orders.some(({ targets }) => targets.includes(victim ?? learner)),
  );
  const unseen = seesTruly(story.ruleset, finding)
    ? []
    : watched.filter(({ role }) => roleOf(story.ruleset, role).unseen);
  return [suspects, ...unseen.map(({ number }) => phrase('audit.finding.unseen', { name: words.name(number) }))];
}

function explainAnswer(finding: Found<'Answered'>, context: Context): Explanation {
  const { ability, seat } = finding;
  const { story, plain } = context;
  const role = roleOf(story.ruleset, context.seat(seat).role);
  const isOfRole = evidenceOf(story.ruleset, ability, 'Answered').every(({ yes }) => yes(role) !== undefined);
  return [
    [seat],
    phrase('audit.finding.truth', { name: plain.name(seat), role: plain.aRole(role.code) }),
    isOfRole && !seesTruly(story.ruleset, finding) && looksOther(seat, context) && appearance(seat, context),
    !isOfRole &&
      context.has('ExecutorChosen', (executor) => executor.seat === seat) &&
      phrase('audit.finding.executor'),
  ];
}

function explainRole(learner: number, finding: Found<'RoleLearned' | 'FactionLearned'>, context: Context): Explanation {
  const { start, story } = context;
  const isCutShort =
    finding.type === 'FactionLearned' &&
    seatAt(start.seats, learner).location !== 'FREE' &&
    evidenceOf(story.ruleset, finding.ability, 'RoleLearned').length > 0;
  return [
    [finding.seat],
    seesTruly(story.ruleset, finding) ? phrase('audit.finding.trueRole') : appearance(finding.seat, context),
    isCutShort && phrase('audit.finding.confined'),
  ];
}

function explain({ rule, seat: learner, finding }: GameEvent<'Learned'>, context: Context): Explanation {
  const causedBy = (events: readonly GameEvent<'SeatStopped' | 'Marked'>[]): Optional<Phrase> =>
    because(...events.filter(({ seat }) => seat === learner).map((event) => abilityUse(event, context)));
  switch (finding.type) {
    case 'RoleLearned':
    case 'FactionLearned':
      return explainRole(learner, finding, context);
    case 'GuisesLearned':
      return explainGuises(finding, context);
    case 'SuspectsLearned':
      return explainSuspects(learner, finding, context);
    case 'Compared':
      return [finding.seats, ...finding.seats.map((seat) => appearance(seat, context))];
    case 'Answered':
      return explainAnswer(finding, context);
    case 'Blocked':
      return [[], causedBy(context.all('SeatStopped'))];
    case 'Threatened':
      return [[], causedBy(context.all('Marked', (mark) => mark.rule === rule))];
    case 'Affected':
    case 'CardsCounted':
    case 'Named':
      return [[]];
  }
}

function learned(event: GameEvent<'Learned'>, context: Context): NewStep | NewStep[] {
  const { rule, seat, finding } = event;
  const { words } = context;
  // One step tells of all the guesses.
  if (finding.type === 'Named') return [];
  const [about, ...why] = explain(event, context);
  return step(
    rule,
    seat,
    about,
    phrase('audit.finding.told', { name: words.name(seat), text: quoted(finding, context) }),
    about.length > 0 && 'ability' in finding && words.saying(finding.ability, 'why', { actor: seat, targets: about }),
    ...why,
  );
}

function suspectsListed(event: GameEvent<'SuspectsListed'>, { story, words }: Context): NewStep {
  const { rule, actor, victim, traces, decoys, padding } = event;
  const killers = new Set(story.deaths.get(victim)?.flatMap((cause) => cause.actor ?? []));
  const groups = {
    traces,
    decoys,
    padding,
    unseen: [...killers].filter((seat) => seat !== victim && !traces.includes(seat)),
  };
  return step(
    rule,
    actor,
    [victim],
    phrase('audit.suspects.listed', { name: words.name(actor), victim: words.name(victim) }),
    ...(['traces', 'decoys', 'padding', 'unseen'] as const).map(
      (group) => groups[group].length > 0 && phrase(`audit.suspects.${group}`, { names: words.names(groups[group]) }),
    ),
  );
}

export const FINDINGS = {
  Learned: learned,
  SuspectsListed: suspectsListed,

  Disguised({ rule, actor, ability, seat, role }, { words }) {
    const values = { ability: words.ability(ability), name: words.name(seat), role: words.aRole(role) };
    return step(rule, actor, [seat], phrase('audit.finding.disguise', values));
  },
} satisfies Partial<StepMakers>;
