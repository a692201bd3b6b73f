import { must } from '../../definition/terms.js';
import { eachSeat, effect } from '../primitive.js';

export const redirect = effect({
  name: 'redirect',
  example: '{ targets: 2, visits: first, do: { redirect: first-target, onto: second-target } }',
  purpose: 'hinder',
  stage: 'redirects',
  options: ({ who }) => ({ onto: must(who, 'effectKeys.redirect.onto') }),
  compile({ onto }, compiler) {
    const select = compiler.select(onto);
    return eachSeat((phase, action, seat) => {
      const [goal] = select(phase, action);
      if (goal === undefined) return;
      for (const play of phase.orders.pendingOf(seat)) {
        const turns = play.targets.length === 1 && play.targets.every((target) => phase.atStart(target).alive);
        if (turns) phase.orders.redirect(action, play, [goal]);
      }
    });
  },
});
