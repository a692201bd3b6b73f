import { one } from '../../../table/ruleset.js';
import { kill, outsideGang } from '../gang.js';
import { type ClassicAbility, type ClassicRole, holds } from '../resolution.js';

const appoint: ClassicAbility = {
  code: 'appoint',
  rule: 'C6',
  targets: one((target, situation) => target.alive && !outsideGang(target, situation)),
  available: ({ settings }) => settings.executor === true,
};

export const boss: ClassicRole = { code: 'boss', faction: 'MAFIA', inMafiaChat: true, grants: holds(kill, appoint) };
