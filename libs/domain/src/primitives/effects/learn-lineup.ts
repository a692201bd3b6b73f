import { MAX_SEATS, must, whole } from '../../definition/terms.js';
import { living } from '../../table/state.js';
import { ascending, numbersOf } from '../../table/vocabulary.js';
import { eachSeat, effect } from '../primitive.js';

export const learnLineup = effect({
  name: 'learnLineup',
  example: '{ do: { learnLineup: self, size: 3, wanted: { team: mafia } } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant', 'deal'],
  events: 3,
  options: ({ roleFilter }) => ({
    size: must(whole(1, MAX_SEATS), 'effectKeys.learnLineup.size'),
    wanted: must(roleFilter, 'effectKeys.learnLineup.wanted'),
  }),
  compile({ size, wanted }, compiler) {
    const isWanted = compiler.checking(false).repeated(MAX_SEATS).test(wanted);
    return eachSeat((phase, action, seat) => {
      const occasion = { ...action, actor: seat };
      const others = numbersOf(living(phase.start)).filter((other) => other !== seat);
      const fitting = others.filter((other) => isWanted(phase, action, other));
      const culprit = phase.draft.draw(occasion, 'mafia', fitting, 1);
      const remaining = others.filter((other) => !culprit.includes(other));
      const suspects = ascending([...culprit, ...phase.draft.draw(occasion, 'rest', remaining, size - culprit.length)]);
      phase.tell(action, seat, { type: 'SuspectsLearned', ability: action.ability, victim: null, suspects });
    });
  },
  evidence: ({ wanted }, compiler) => ({
    notice: 'SuspectsLearned',
    truly: false,
    kind: 'lineup',
    listed: compiler.ofRole(wanted),
  }),
});
