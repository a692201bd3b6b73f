import { must, whole } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const addVotes = effect({
  name: 'addVotes',
  example: '{ targets: 1, do: { mark: target, phases: 1 }, whileMarked: { addVotes: target, votes: 2 } }',
  purpose: 'hinder',
  stage: 'ballots',
  before: 'verdict',
  options: () => ({ votes: must(whole(-100, 100), 'effectKeys.addVotes.votes') }),
  compile: ({ votes }) =>
    eachSeat((phase, action, seat) => {
      if (phase.atStart(seat).alive) phase.adjustVotes(action, seat, votes);
    }),
});
