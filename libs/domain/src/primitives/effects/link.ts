import { may } from '../../definition/terms.js';
import { sourceOf } from '../../engine/action.js';
import { effect } from '../primitive.js';

export const link = effect({
  name: 'link',
  example: '{ targets: 2, do: { link: target }, whileMarked: { kill: partner, when: dies } }',
  purpose: 'other',
  stage: 'marks',
  also: ['instant', 'deal'],
  options: ({ who }) => ({ with: may(who, 'effectKeys.link.with') }),
  compile({ with: second }, compiler) {
    const select = second && compiler.select(second);
    return (phase, action, seats) => {
      const [one, other] = new Set([...seats, ...(select?.(phase, action) ?? [])]);
      if (one === undefined || other === undefined) return;
      const linked = { ...sourceOf(action), until: null };
      phase.draft.emit('Marked', action.rule, { ...linked, seat: one, partner: other });
      phase.draft.emit('Marked', action.rule, { ...linked, seat: other, partner: one });
    };
  },
});
