import { MAX_SEATS } from '../../definition/terms.js';
import { effect } from '../primitive.js';

export const swap = effect({
  name: 'swap',
  example: '{ targets: 2, do: { swap: target } }',
  purpose: 'hinder',
  stage: 'swaps',
  events: MAX_SEATS,
  compile:
    () =>
    ({ orders }, action, [one, other]) => {
      if (one === undefined || other === undefined) return;
      const swapped = (seat: number): number => (seat === one ? other : seat === other ? one : seat);
      for (const play of orders.standing) {
        if (orders.isPending(play)) orders.redirect(action, play, play.targets.map(swapped));
      }
    },
});
