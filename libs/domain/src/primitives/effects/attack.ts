import { flag, may, whole } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const attack = effect({
  name: 'attack',
  example: '{ targets: 1, do: { attack: target } }',
  purpose: 'harm',
  stage: 'attacks',
  before: 'deaths',
  events: 2,
  options: ({ condition }) => ({
    damage: may(whole(1, 100), 'effectKeys.attack.damage'),
    strength: may(whole(1, 9), 'effectKeys.attack.strength'),
    reachesHidden: may(flag, 'effectKeys.attack.reachesHidden'),
    harmlessTo: may(condition, 'effectKeys.attack.harmlessTo'),
  }),
  compile({ damage = 1, strength = 1, reachesHidden = false, harmlessTo }, compiler) {
    const isImmune = harmlessTo && compiler.test(harmlessTo);
    return eachSeat((phase, action, seat) => {
      if (!phase.atStart(seat).alive) return;
      if (isImmune?.(phase, action, seat)) return phase.harm.recordStop(action, seat, action);
      const ofRole = action.actor === null ? 1 : phase.roleOf(action.actor).strength;
      phase.harm.attack(action, seat, { damage, strength: Math.max(strength, ofRole), reachesHidden });
    });
  },
});
