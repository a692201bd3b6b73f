import { abilityCode, listOf, may, whole } from '../../definition/terms.js';
import { roleOf } from '../../table/ruleset.js';
import { sourceOf } from '../../engine/action.js';
import { eachSeat, effect } from '../primitive.js';

export const grant = effect({
  name: 'grant',
  example: '{ targets: 1, do: { grant: target, ability: shoot } }',
  purpose: 'help',
  stage: 'information',
  also: ['deal'],
  options: ({ who }) => ({
    ability: may(abilityCode, 'effectKeys.grant.ability'),
    abilitiesOf: may(who, 'effectKeys.grant.abilitiesOf'),
    uses: may(whole(1, 100), 'effectKeys.grant.uses'),
  }),
  lacks: ({ ability, abilitiesOf }) => !ability && !abilitiesOf && 'ability',
  compile({ ability, abilitiesOf, uses = 1 }, compiler) {
    const select = abilitiesOf && compiler.select(abilitiesOf);
    return eachSeat((phase, action, seat) => {
      if (!phase.seat(seat).alive) return;
      const [model] = select?.(phase, action) ?? [];
      const grants = model === undefined ? [] : roleOf(compiler.ruleset, phase.atStart(model).role).grants;
      const copied = grants.filter(({ via, when, ability }) => !via && !when && !ability.isBallot);
      for (const granted of new Set([...listOf(ability), ...copied.map((held) => held.ability.code)])) {
        phase.draft.emit('AbilityGranted', action.rule, { ...sourceOf(action), seat, granted, uses });
      }
    });
  },
});
