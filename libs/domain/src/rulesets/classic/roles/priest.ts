import { usesOf } from '../../../table/knowledge.js';
import { one, otherLiving } from '../../../table/ruleset.js';
import { type ClassicAbility, type ClassicRole, holds, refuseAnswer } from '../resolution.js';

export const isSinful = ({ faction, sinful }: Pick<ClassicRole, 'faction' | 'sinful'>): boolean =>
  faction === 'MAFIA' || sinful === true;

const confess: ClassicAbility = {
  code: 'confess',
  rule: 'C12',
  targets: one(otherLiving),
  available: (situation) => usesOf(situation, denounce.code).length === 0,
  whenStopped: refuseAnswer,
  effects: {
    information: (night, play) => night.answer(play, isSinful(night.draft.roleOf(night.atStart(play.target)))),
  },
};

const denounce: ClassicAbility = {
  code: 'denounce',
  rule: 'C13',
  time: 'DAY',
  targets: one(otherLiving),
  usesInGame: () => 1,
  instant: (draft, { rule, actor, target }) => draft.emit('Denounced', rule, { seat: actor, accused: target }),
};

export const priest: ClassicRole = { code: 'priest', faction: 'TOWN', grants: holds(confess, denounce) };
