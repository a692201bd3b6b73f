import { flag, may, must } from '../../definition/terms.js';
import { checkOptions, report } from '../checks.js';
import { type Condition, effect, type Evidence } from '../primitive.js';

type Kind = Extract<Evidence, { notice: 'SuspectsLearned' }>['kind'];

const KINDS: Readonly<Record<string, Kind>> = {
  visitedBy: 'visited',
  visited: 'visitors',
  attacked: 'attackers',
  hurt: 'attackers',
};

const kindOf = (who: Condition): Kind => Object.entries(KINDS).find(([name]) => name in who)?.[1] ?? 'seats';

export const learnSeats = effect({
  name: 'learnSeats',
  example: '{ targets: 1, do: { learnSeats: target, who: { visitedBy: target } } }',
  purpose: 'learn',
  stage: 'information',
  also: ['instant', 'deal'],
  options: (grammar) => ({
    who: must(grammar.condition, 'effectKeys.learnSeats.who'),
    unlessNobody: may(flag, 'effectKeys.learnSeats.unlessNobody'),
    ...checkOptions(grammar),
  }),
  compile({ who, unlessNobody, ...options }, compiler, on) {
    const select = compiler.checking(options.truly).select(who);
    return report(options, compiler, (phase, action, seat) => {
      const suspects = select(phase, action);
      if (unlessNobody && suspects.length === 0) return undefined;
      return { type: 'SuspectsLearned', ability: action.ability, victim: on === 'self' ? null : seat, suspects };
    });
  },
  evidence: ({ who, truly = false }, compiler) => ({
    notice: 'SuspectsLearned',
    truly,
    kind: kindOf(who),
    listed: compiler.checking(truly).ofRole(who),
  }),
});
