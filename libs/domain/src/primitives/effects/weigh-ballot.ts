import { must, whole } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

const HEAVIEST = 1000;

export const weighBallot = effect({
  name: 'weighBallot',
  example: '{ passive: { weighBallot: self, times: 2 } }',
  purpose: 'hinder',
  stage: 'ballots',
  before: 'verdict',
  options: () => ({ times: must(whole(0, 10), 'effectKeys.weighBallot.times') }),
  compile: ({ times }) =>
    eachSeat((phase, action, seat) => {
      const { ballot } = phase.atStart(seat);
      const weight = phase.weights.get(seat) ?? 1;
      const weighed = Math.min(weight * times, HEAVIEST);
      phase.weights.set(seat, weighed);
      if (ballot !== null) phase.adjustVotes(action, ballot, weighed - weight);
    }),
});
