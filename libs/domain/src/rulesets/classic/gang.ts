import { briefedAs, type Knowledge } from '../../table/knowledge.js';
import { one, type TargetFilter } from '../../table/ruleset.js';
import { living } from '../../table/state.js';
import { mostVoted, tallyOf } from '../../table/steps.js';
import type { ClassicAbility, ClassicResolution } from './resolution.js';

export const GANG = ['boss', 'mafioso'];
const BOSS_VOTES = 2;

const dealt = ({ rolesInPlay }: Knowledge, roles: readonly string[]): number =>
  (rolesInPlay ?? []).filter((role) => roles.includes(role)).length;

export const gangAsDealt = (knowledge: Knowledge): number => dealt(knowledge, GANG);
export const mafiaAsDealt = (knowledge: Knowledge): number => dealt(knowledge, [...GANG, 'lawyer']);

export const outsideGang: TargetFilter = ({ number, alive }, { seat, briefing }) =>
  alive && number !== seat && !GANG.includes(briefing[number] ?? '');

/** The Son is safe while its father lives, and while its offer is open. */
const isProtectedSon: TargetFilter = ({ number }, knowledge) =>
  knowledge.briefing[number] === 'son' &&
  (knowledge.role === 'boss' ||
    briefedAs(knowledge, 'boss').some(({ alive, diedIn }) => alive || diedIn === knowledge.phase.index - 1));

export const kill: ClassicAbility = {
  code: 'kill',
  rule: 'C5',
  targets: one((target, situation) => outsideGang(target, situation) && !isProtectedSon(target, situation)),
  isBallot: true,
  // What stops the gang is a stopped Boss, not a stopped ballot (C19).
  unstoppable: true,
};

/** C5, C6. */
export function chooseVictim(night: ClassicResolution): void {
  const { draft, start } = night;
  const ballots = night.playsOf('kill');
  const boss = living(start).find(({ role }) => role === 'boss')?.number;
  if (ballots.length === 0) return;
  if (boss !== undefined && night.stopped.has(boss)) return night.cancel((play) => ballots.includes(play));

  const votes = new Map<number, number>();
  for (const { actor, target } of ballots)
    votes.set(target, (votes.get(target) ?? 0) + (actor === boss ? BOSS_VOTES : 1));
  const tally = tallyOf(votes);
  const tied = mostVoted(tally);
  const bossChoice = ballots.find(({ actor }) => actor === boss)?.target;
  const victim = tied.find((seat) => tied.length === 1 || seat === bossChoice) ?? null;
  draft.emit('VictimChosen', 'C5', { victim, tally });
  night.victim = victim;
  if (victim === null || !start.header.settings.executor) return;

  const appointed = night.playsOf('appoint')[0]?.target;
  const voters = ballots.filter(({ target }) => target === victim).map(({ actor }) => actor);
  night.executor = appointed ?? draft.draw({ ability: 'kill', about: victim }, 'executor', voters, 1)[0] ?? null;
  if (night.executor) draft.emit('ExecutorChosen', 'C6', { seat: night.executor, appointed: appointed !== undefined });
}

export function attackVictim(night: ClassicResolution): void {
  if (night.victim !== null) night.visit({ rule: 'C5', actor: night.executor, ability: 'kill' }, night.victim);
}
