import { type Finding, type GameEvent, guisesOf, numbersOf, roleOf, seatAt } from '#domain';
import { type Optional, type Phrase, phrase } from '#words';
import { isTrueRole } from '../notices.js';
import { wordingOf } from '../words/notice-text.js';
import { abilityUse, because } from './causes.js';
import type { Context } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

type Found<T extends Finding['type']> = Extract<Finding, { type: T }>;

/** The seats that a finding is about, and why it came out as it did. */
type Explanation = [about: readonly number[], ...why: Optional<Phrase>[]];

/** A later disguise covers an earlier one (N7). */
const disguiseOf = (seat: number, context: Context): GameEvent<'Disguised'> | undefined =>
  context.all('Disguised', (disguise) => disguise.seat === seat).at(-1);

const apparentRole = (seat: number, context: Context): string =>
  disguiseOf(seat, context)?.role ?? context.seat(seat).role;

/** What a check saw of a seat, and why. */
function appearance(seat: number, context: Context): Phrase {
  const { words } = context;
  const name = words.name(seat);
  const disguise = disguiseOf(seat, context);
  return disguise
    ? phrase('audit.finding.disguised', {
        name,
        role: words.aRole(disguise.role),
        cause: abilityUse(disguise, context),
      })
    : phrase('audit.finding.undisguised', { name });
}

function explainGuises({ seat }: Found<'GuisesLearned'>, context: Context): Explanation {
  const { before, words } = context;
  const role = apparentRole(seat, context);
  const guises = guisesOf(before.header.settings, role).map((guise) => words.role(guise));
  return [[seat], appearance(seat, context), phrase('audit.finding.guises', { role: words.role(role), guises })];
}

/** If one of the suspects was drawn for looking like Mafia, says which, and whose looks deceived. */
function explainSuspects(learner: number, { suspects }: Found<'SuspectsLearned'>, context: Context): Explanation {
  const { before, story, words } = context;
  const draws = context.all('Drawn', ({ label: [, actor, , , , purpose] }) => actor === learner && purpose === 'mafia');
  // A seat can draw twice in a night, by its role and by a card.
  const drawn = draws.map(({ picks }) => Number(picks[0])).find((seat) => suspects.includes(seat));
  if (drawn === undefined) return [suspects];
  const isMafia = (role: string): boolean => roleOf(story.ruleset, role).faction === 'MAFIA';
  const misleading = before.seats.filter(
    ({ number, role }) => number !== learner && isMafia(role) !== isMafia(apparentRole(number, context)),
  );
  return [
    suspects,
    phrase('audit.finding.drawnAsMafia', { name: words.name(drawn) }),
    ...numbersOf(misleading).map((seat) => appearance(seat, context)),
  ];
}

function explainAnswer({ seat }: Found<'Answered'>, context: Context): Explanation {
  const { plain } = context;
  return [
    [seat],
    phrase('audit.finding.truth', { name: plain.name(seat), role: plain.aRole(context.seat(seat).role) }),
    disguiseOf(seat, context) && appearance(seat, context),
    context.has('ExecutorChosen', (executor) => executor.seat === seat) && phrase('audit.finding.executor'),
  ];
}

function explain({ rule, seat: learner, finding }: GameEvent<'Learned'>, context: Context): Explanation {
  const causedBy = (events: readonly GameEvent<'SeatStopped' | 'Marked'>[]): Optional<Phrase> =>
    because(...events.filter(({ seat }) => seat === learner).map((event) => abilityUse(event, context)));
  switch (finding.type) {
    case 'RoleLearned':
      return [
        [finding.seat],
        isTrueRole(finding) ? phrase('audit.finding.trueRole') : appearance(finding.seat, context),
      ];
    case 'GuisesLearned':
      return explainGuises(finding, context);
    case 'FactionLearned':
      return [
        [finding.seat],
        appearance(finding.seat, context),
        seatAt(context.start.seats, learner).location !== 'FREE' && phrase('audit.finding.confined'),
      ];
    case 'SuspectsLearned':
      return explainSuspects(learner, finding, context);
    case 'Compared':
      return [finding.seats, ...finding.seats.map((seat) => appearance(seat, context))];
    case 'Answered':
      return explainAnswer(finding, context);
    case 'Blocked':
      return [[], causedBy(context.all('SeatStopped'))];
    case 'Affected':
      return [[]];
    case 'Threatened':
      return [[], causedBy(context.all('Marked', (mark) => mark.rule === rule))];
    case 'CardsCounted':
    case 'Named':
      return [[]];
  }
}

function learned(event: GameEvent<'Learned'>, context: Context): NewStep | NewStep[] {
  const { rule, seat, finding } = event;
  const { before, words, plain } = context;
  // One step tells of all the guesses.
  if (finding.type === 'Named') return [];
  const [about, ...why] = explain(event, context);
  const heard = wordingOf({ ...finding, phase: before.phase.index }, plain);
  return step(
    rule,
    seat,
    about,
    phrase('audit.finding.told', { name: words.name(seat), text: (lang) => heard(lang).replace(/\.$/, '') }),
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
