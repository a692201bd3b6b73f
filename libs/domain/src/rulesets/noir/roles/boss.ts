import { anyLiving, lend, one } from '../../../table/ruleset.js';
import { sourceOf } from '../../../table/resolution.js';
import { isCardPlay, lawRole, type NoirAbility, type NoirRole } from '../resolution.js';
import { autopsy, compare } from './criminalist.js';
import { clues, patrol } from './detective.js';
import { inheritedPistol } from './killer.js';
import { investigate } from './vigilante.js';

const interrogate: NoirAbility = {
  code: 'interrogate',
  rule: 'N20',
  targets: one(anyLiving),
  roles: lawRole,
  effects: {
    block(night, play) {
      if (!night.guess(play)) return;
      night.draft.emit('SeatStopped', play.rule, { ...sourceOf(play), seat: play.target });
      night.cancel((other) => other.actor === play.target && !isCardPlay(other));
      night.tell(play.rule, play.target, { type: 'Blocked' });
    },
  },
};

const call: NoirAbility = {
  code: 'call',
  rule: 'N21',
  whileConfined: true,
  time: 'ANY',
  oncePerPhase: true,
  targets: one(anyLiving),
  text: 'REQUIRED',
  instant(draft, { rule, actor, target, text }) {
    if (text) draft.emit('MessageSent', rule, { channel: 'BOSS', seat: actor, name: null, text, readers: [target] });
  },
};

const brainTrust = { code: 'brain-trust', rule: 'N22', whileConfined: true };

const sawnOff: NoirAbility = {
  code: 'sawn-off',
  rule: 'N23',
  effects: {
    damage(night, play) {
      const visitors = night.plays.filter(({ targets }) => targets.includes(play.actor)).map(({ actor }) => actor);
      const victims = [...new Set(visitors)].filter((seat) => night.factionOf(seat) === 'LAW');
      night.leaveTraces(play.rule, play.actor, victims);
      for (const victim of victims) night.attack(play, victim, 1);
    },
  },
};

export const boss: NoirRole = {
  code: 'boss',
  faction: 'MAFIA',
  inMafiaChat: true,
  guises: ['boss', 'criminalist', 'officer'],
  grants: [
    { ability: interrogate, slot: '1' },
    { ability: call, slot: null },
    ...lend(brainTrust, '2', [investigate, compare, autopsy, patrol, clues]),
    { ability: sawnOff, slot: '2' },
    inheritedPistol('killer'),
  ],
};
