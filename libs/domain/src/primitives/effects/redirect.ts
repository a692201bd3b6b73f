import { eachSeat, effect } from '../primitive.js';

export const redirect = effect({
  name: 'redirect',
  about: "Turns a seat's orders of later stages on another seat, if they name just one, a living one.",
  example: '{ targets: 2, visits: first, do: { redirect: first-target, onto: second-target } }',
  purpose: 'hinder',
  stage: 'redirects',
  options: ({ who }) => ({ onto: who.describe('The new target. Of several, the first.') }),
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
