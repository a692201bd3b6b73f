import { MAX_SEATS, must, whole } from '../../definition/terms.js';
import type { Action } from '../../engine/action.js';
import type { Resolution } from '../../engine/resolution.js';
import type { Seat } from '../../table/state.js';
import { ascending } from '../../table/vocabulary.js';
import { eachSeat, effect } from '../primitive.js';
import { contemporaries } from '../steps/decoys.js';

const FRESH_DEATH = { decoys: 1, size: 4 };
const OLD_DEATH = { decoys: 2, size: 5 };

export const learnSuspects = effect({
  name: 'learnSuspects',
  example: '{ targets: { state: any }, do: { learnSuspects: target, size: 3 } }',
  purpose: 'learn',
  stage: 'information',
  after: 'decoys',
  needs: ['traces', 'decoys'],
  events: 4,
  options: () => ({ size: must(whole(1, MAX_SEATS), 'effectKeys.learnSuspects.size') }),
  compile: ({ size }) =>
    eachSeat((phase, action, victim) => {
      if (phase.seat(victim).alive) return;
      const listed = listSuspects(phase, action, phase.seat(victim)).filter((seat) => seat !== action.self);
      const suspects = ascending(phase.draft.draw({ ...action, about: victim }, 'suspects', listed, size));
      phase.tell(action, action.self, { type: 'SuspectsLearned', ability: action.ability, victim, suspects });
    }),
  evidence: () => ({ notice: 'SuspectsLearned', truly: true, kind: 'traces', listed: () => undefined }),
});

function listSuspects(phase: Resolution, action: Action, victim: Seat): number[] {
  const fresh = phase.diedNow(victim.number);
  const { decoys: decoyCount, size } = fresh ? FRESH_DEATH : OLD_DEATH;
  const traces = ascending(fresh ? (phase.traces.get(victim.number) ?? []) : victim.traces);
  const decoys = victim.decoys.slice(0, decoyCount);
  const listed = new Set([...traces, ...decoys]);
  const unlisted = contemporaries(phase, victim).filter((seat) => !listed.has(seat));
  const padding = phase.draft.draw({ ...action, about: victim.number }, 'padding', unlisted, size - listed.size);
  phase.draft.emit('SuspectsListed', 'N38', { actor: action.self, victim: victim.number, traces, decoys, padding });
  return [...listed, ...padding];
}
