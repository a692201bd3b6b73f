import { ascending, type GameEvent } from '#domain';
import { joined, type Phrase, phrase } from '#words';
import { abilityUse, because } from './causes.js';
import { ballotKey, type Context } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

type Count = GameEvent<'VerdictReached'>['tally'];

const countsOf = (count: Count, { words }: Context): Phrase =>
  joined(
    count.toSorted((a, b) => b.votes - a.votes).map(({ seat, votes }) => joined([words.name(seat), `${votes}`], ': ')),
    ', ',
  );

function isTied(count: Count, seat: number): boolean {
  const votes = count.find((entry) => entry.seat === seat)?.votes;
  return count.filter((entry) => entry.votes === votes).length > 1;
}

function ballotStep(seat: number, target: number, key: 'cast' | 'castForNow', { words, story }: Context): NewStep {
  const text = phrase(`audit.vote.${key}`, { name: words.name(seat), target: words.name(target) });
  return { ...step('T10', seat, [target], text), at: story.givenAt.get(ballotKey(seat)) };
}

function sparingStep(seat: number, { words, story }: Context): NewStep {
  const text = phrase('hosting.votedForNobody', { name: words.name(seat) });
  return { ...step('H10', seat, [], text), at: story.givenAt.get(ballotKey(seat)) };
}

/** The ballots that stand as a day ends. Those of a night are orders, and are told as such. */
export function standingBallots(context: Context): NewStep[] {
  const { phase, seats } = context.before;
  if (phase.kind !== 'DAY') return [];
  return seats.flatMap(({ number, ballot, sparing }) => {
    if (sparing) return sparingStep(number, context);
    return ballot === null ? [] : ballotStep(number, ballot, 'cast', context);
  });
}

/** A ballot that does not stand is told when it is changed or withdrawn. */
function ballotCast({ rule, seat, target: next }: GameEvent<'BallotCast'>, context: Context): NewStep[] {
  const { before, words } = context;
  const { ballot, sparing } = context.seat(seat);
  if (sparing) {
    const withdrawn = phrase('hosting.audit.sparingWithdrawn', { name: words.name(seat) });
    return [sparingStep(seat, context), step('H10', seat, [], withdrawn)];
  }
  if (before.phase.kind !== 'DAY' || ballot === null) return [];
  const values = { name: words.name(seat), target: words.name(ballot) };
  const change =
    next === null
      ? phrase('audit.vote.withdrawn', values)
      : phrase('audit.vote.moved', { ...values, next: words.name(next) });
  return [ballotStep(seat, ballot, 'castForNow', context), step(rule, seat, [ballot], change)];
}

function votesAdjusted(event: GameEvent<'VotesAdjusted'>, context: Context): NewStep {
  const { rule, actor, ability, seat, change } = event;
  const { before, words } = context;
  const silenced = before.seats.find(
    ({ ballot, marks }) => change < 0 && ballot === seat && marks.some((mark) => mark.ability === ability),
  );
  return step(
    rule,
    actor,
    ascending(new Set([seat, silenced?.number ?? seat])),
    phrase(change > 0 ? 'audit.vote.added' : 'audit.vote.takenOff', {
      name: words.name(seat),
      count: Math.abs(change),
    }),
    silenced && phrase('audit.vote.void', { name: words.name(silenced.number) }),
    because(abilityUse(event, context)),
  );
}

function whyNoLeader({ tally, forNobody = 0 }: GameEvent<'VerdictReached'>, { before }: Context): Phrase {
  const { majority, tie } = before.header.settings;
  const most = Math.max(0, ...tally.map(({ votes }) => votes));
  if (forNobody > 0 && forNobody >= most) return phrase('hosting.audit.nobodyLeads');
  if (most === 0) return phrase('audit.vote.none');
  const hadLeader = tie === 'RANDOM' || tally.filter(({ votes }) => votes === most).length === 1;
  return phrase(majority && hadLeader ? 'hosting.audit.noMajority' : 'audit.vote.tie');
}

function verdictReached(event: GameEvent<'VerdictReached'>, context: Context): NewStep {
  const { rule, leader, tally, forNobody } = event;
  const count = [
    tally.length > 0 && phrase('audit.vote.count', { counts: countsOf(tally, context) }),
    forNobody !== undefined && phrase('hosting.audit.forNobody', { count: forNobody }),
  ];
  if (leader === null) return step(rule, null, [], ...count, whyNoLeader(event, context));
  const verdict = phrase('audit.vote.verdict', { name: context.words.name(leader) });
  return step(rule, null, [leader], ...count, isTied(tally, leader) && phrase('audit.vote.lot'), verdict);
}

function victimChosen({ rule, victim, tally }: GameEvent<'VictimChosen'>, context: Context): NewStep {
  const count = phrase('audit.gang.count', { counts: countsOf(tally, context) });
  if (victim === null) return step(rule, null, [], count, phrase('audit.gang.tie'));
  const choice = phrase('audit.gang.victim', { name: context.words.name(victim) });
  return step(rule, null, [victim], count, isTied(tally, victim) && phrase('audit.gang.tieSettled'), choice);
}

export const VOTES = {
  BallotCast: ballotCast,
  VotesAdjusted: votesAdjusted,
  VerdictReached: verdictReached,
  VictimChosen: victimChosen,

  LeaderSpared(event, context) {
    const spared = phrase('audit.vote.spared', { name: context.words.name(event.seat) });
    return step(event.rule, event.actor, [event.seat], spared, because(abilityUse(event, context)));
  },

  Silenced(event, context) {
    const silenced = phrase('audit.vote.silenced', { name: context.words.name(event.seat) });
    return step(event.rule, event.actor, [event.seat], silenced, because(abilityUse(event, context)));
  },

  ExecutorChosen: ({ rule, seat, appointed }, { words }) =>
    step(rule, seat, [], phrase(appointed ? 'audit.gang.appointed' : 'audit.gang.drawn', { name: words.name(seat) })),
} satisfies Partial<StepMakers>;
