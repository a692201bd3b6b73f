import { one } from '../../../table/ruleset.js';
import { living } from '../../../table/state.js';
import { ascending, numbersOf } from '../../../table/vocabulary.js';
import type { NoirAbility, NoirRole } from '../resolution.js';
import { listSuspects } from '../suspects.js';

const PATROL_SIZE = 4;
const CLUES_SIZE = 3;

export const patrol: NoirAbility = {
  code: 'patrol',
  rule: 'N36',
  effects: {
    information(night, play) {
      const { rule, actor, ability } = play;
      const others = numbersOf(living(night.start)).filter((seat) => seat !== actor);
      const mafia = others.filter((seat) => night.appearanceOf(seat).faction === 'MAFIA');
      const culprit = night.draft.draw(play, 'mafia', mafia, 1);
      const remaining = others.filter((seat) => !culprit.includes(seat));
      const rest = night.draft.draw(play, 'rest', remaining, PATROL_SIZE - culprit.length);
      const suspects = ascending([...culprit, ...rest]);
      night.tell(rule, actor, { type: 'SuspectsLearned', ability, victim: null, suspects });
    },
  },
};

export const clues: NoirAbility = {
  code: 'clues',
  rule: 'N37',
  whileConfined: true,
  targets: one(({ alive }, { confined }) => alive || !confined),
  effects: {
    information(night, play) {
      const { rule, actor, ability, target: victim } = play;
      if (night.seat(victim).alive) return;
      const listed = listSuspects(night, play).filter((seat) => seat !== actor);
      const suspects = ascending(night.draft.draw({ ...play, about: victim }, 'suspects', listed, CLUES_SIZE));
      night.tell(rule, actor, { type: 'SuspectsLearned', ability, victim, suspects });
    },
  },
};

export const detective: NoirRole = {
  code: 'detective',
  faction: 'LAW',
  repeats: true,
  guises: ['detective', 'genius', 'joker'],
  grants: [
    { ability: patrol, slot: '1' },
    { ability: clues, slot: '1' },
  ],
};
