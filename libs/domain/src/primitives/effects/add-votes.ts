import { whole } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const addVotes = effect({
  name: 'addVotes',
  about: 'Secretly adds votes against a seat today, or takes some off.',
  example: '{ targets: 1, do: { mark: target, phases: 1 }, whileMarked: { addVotes: target, votes: 2 } }',
  purpose: 'hinder',
  stage: 'ballots',
  before: 'verdict',
  options: () => ({ votes: whole(-100, 100).describe('How many.') }),
  compile: ({ votes }) =>
    eachSeat((phase, action, seat) => {
      if (phase.atStart(seat).alive) phase.adjustVotes(action, seat, votes);
    }),
});
