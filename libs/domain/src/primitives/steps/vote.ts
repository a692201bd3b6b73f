import { mostVoted, tallyOf } from '../../engine/tally.js';
import { isMajority } from '../../table/ballots.js';
import type { StepPrimitive } from '../primitive.js';

export const verdict: StepPrimitive = {
  name: 'verdict',
  run(day) {
    const { draft, start, votes, weights } = day;
    const { tie, majority } = start.header.settings;
    let forNobody = 0;
    for (const { number, ballot, sparing } of start.seats) {
      if (ballot !== null) votes.set(ballot, (votes.get(ballot) ?? 0) + 1);
      if (sparing) forNobody += weights.get(number) ?? 1;
    }
    const tally = tallyOf(votes);
    const tied = mostVoted(tally, forNobody);
    const [first = null] = tied.length > 1 ? draft.draw({}, 'tie', tied, tie === 'RANDOM' ? 1 : 0) : tied;
    day.leader = first !== null && majority && !isMajority(start, first) ? null : first;
    draft.emit('VerdictReached', 'T10', { leader: day.leader, tally, ...(forNobody > 0 && { forNobody }) });
  },
};

export const execution: StepPrimitive = {
  name: 'execution',
  run({ leader, spared, harm }) {
    if (leader !== null && !spared) harm.of(leader).dooms.push({ rule: 'T10', actor: null, ability: 'execution' });
  },
};
