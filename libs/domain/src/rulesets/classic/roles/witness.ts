import { one, otherLiving } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicResolution, type ClassicRole, holds } from '../resolution.js';

const leftHome = (night: ClassicResolution, seat: number): boolean =>
  seat === night.executor ||
  night.plays.some(({ actor, ability }) => actor === seat && night.abilities.get(ability)?.leavesHome);

const watch: ClassicAbility = {
  code: 'watch',
  rule: 'C15',
  targets: one(otherLiving),
  whenStopped: (night, play) => night.answer({ ...play, rule: 'C19' }, false),
  effects: { information: (night, play) => night.answer(play, leftHome(night, play.target)) },
};

export const witness: ClassicRole = { code: 'witness', faction: 'TOWN', grants: holds(watch) };
