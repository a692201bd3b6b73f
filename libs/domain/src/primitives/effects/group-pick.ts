import { listOf, may, oneOrMore, roleCode } from '../../definition/terms.js';
import { groupOf, ordersOfGroup } from '../groups.js';
import { effect } from '../primitive.js';

export const groupPick = effect({
  name: 'groupPick',
  example: '{ targets: 1, do: [{ groupPick: target, seniors: godfather }, { attack: target }] }',
  purpose: 'other',
  stage: 'choices',
  chooses: true,
  options: () => ({ seniors: may(oneOrMore(roleCode), 'effectKeys.groupPick.seniors') }),
  compile:
    ({ seniors }) =>
    (phase, action) => {
      const { draft, orders } = phase;
      const group = groupOf(phase, action.self);
      if (!phase.isFirst('groupPick', action.ability, group)) return;
      // Stopped orders count, so that no other stands in for one.
      const given = ordersOfGroup(phase, orders.given, group, action.ability);
      const ofSeniors = listOf(seniors).flatMap((role) =>
        given.filter(({ self }) => phase.atStart(self).role === role),
      );
      const kept = ofSeniors[0] ?? given[0];
      const dropped = given.filter((play) => play !== kept && orders.standing.includes(play));
      for (const { rule, self, order } of dropped) {
        draft.emit('OrderDropped', rule, { seat: self, order, inFavourOf: kept?.self ?? self });
      }
      orders.remove(dropped);
    },
});
