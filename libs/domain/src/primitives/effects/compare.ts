import { ascending } from '../../table/vocabulary.js';
import { effect } from '../primitive.js';

export const compare = effect({
  name: 'compare',
  example: '{ targets: 2, do: { compare: target } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant'],
  compile: () => (phase, action, seats) => {
    const factions = new Set(seats.map((seat) => phase.appearanceOf(seat).faction));
    factions.delete('NEUTRAL');
    phase.tell(action, action.self, { type: 'Compared', seats: ascending(seats), equal: factions.size < 2 });
  },
  evidence: () => ({ notice: 'Compared', truly: false }),
});
