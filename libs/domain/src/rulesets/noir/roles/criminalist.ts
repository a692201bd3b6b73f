import { one, otherLiving } from '../../../table/ruleset.js';
import { ascending } from '../../../table/vocabulary.js';
import type { NoirAbility, NoirRole } from '../resolution.js';

export const compare: NoirAbility = {
  code: 'compare',
  rule: 'N34',
  targets: { min: 2, max: 2, allows: otherLiving },
  effects: {
    information(night, { rule, actor, targets }) {
      const factions = targets.map((seat) => night.appearanceOf(seat).faction);
      const equal = !(factions.includes('MAFIA') && factions.includes('LAW'));
      night.tell(rule, actor, { type: 'Compared', seats: ascending(targets), equal });
    },
  },
};

export const autopsy: NoirAbility = {
  code: 'autopsy',
  rule: 'N35',
  whileConfined: true,
  targets: one(({ alive }) => !alive),
  effects: {
    information(night, play) {
      const { rule, actor, ability, target: seat } = play;
      if (!night.actsConfined(actor)) return night.showRole(play, seat);
      night.tell(rule, actor, { type: 'FactionLearned', ability, seat, faction: night.appearanceOf(seat).faction });
    },
  },
};

export const criminalist: NoirRole = {
  code: 'criminalist',
  faction: 'LAW',
  repeats: true,
  guises: ['agent', 'boss', 'criminalist'],
  grants: [
    { ability: compare, slot: '1' },
    { ability: autopsy, slot: '1' },
  ],
};
