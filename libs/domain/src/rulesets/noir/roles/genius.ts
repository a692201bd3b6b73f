import { usesOf } from '../../../table/knowledge.js';
import type { Play } from '../../../table/resolution.js';
import { anyLiving, one, oneRole, otherLiving } from '../../../table/ruleset.js';
import { HELD_IN_HOSPITAL } from '../confinement.js';
import { lawRole, type NoirAbility, type NoirResolution, type NoirRole } from '../resolution.js';

const PLANS_TO_WIN = 5;
const INFORMANT = { seats: 5, rightForPlan: 4, overlap: 2 };

const plans = { code: 'plans', rule: 'N48' };
const lair = { code: 'lair', rule: 'N49' };

const kidnap: NoirAbility = { code: 'kidnap', rule: 'N50', targets: one(anyLiving) };

function endEarlierBribe(night: NoirResolution, { rule }: Play): void {
  for (const { number } of night.start.seats) night.unmark(rule, number, HELD_IN_HOSPITAL);
}

const bribePrison: NoirAbility = {
  code: 'bribe-prison',
  rule: 'N51',
  targets: one(anyLiving),
  effects: { release: endEarlierBribe, sentences: (night, play) => night.sentence(play, play.target, 2) },
};

const bribeHospital: NoirAbility = {
  code: HELD_IN_HOSPITAL,
  rule: 'N51',
  targets: one(anyLiving),
  effects: { release: endEarlierBribe, sentences: (night, play) => night.mark(play, play.target) },
};

const bug: NoirAbility = {
  code: 'bug',
  rule: 'N52',
  whileConfined: true,
  targets: one(anyLiving),
  roles: oneRole,
  effects: {
    information(night, play) {
      if (night.guess(play)) night.showRole(play, play.target, play.role);
      else night.showGuises(play, play.target, night.actsConfined(play.actor) ? 1 : 2);
    },
  },
};

const propaganda: NoirAbility = {
  code: 'propaganda',
  rule: 'N53',
  whileConfined: true,
  oncePerTarget: true,
  targets: one(anyLiving),
  effects: { information: (night, play) => night.mark(play, play.target, 1) },
  lingering: {
    reprieve(day, bearer) {
      if (day.leader !== bearer.seat) return;
      day.spareLeader(bearer);
      day.sentence(bearer, bearer.seat, 4);
      if (bearer.actor !== null && day.seat(bearer.actor).alive) day.gainPlan(bearer, bearer.actor);
    },
  },
};

const informant: NoirAbility = {
  code: 'informant',
  rule: 'N54',
  targets: { min: INFORMANT.seats, max: INFORMANT.seats, allows: otherLiving },
  roles: { ...lawRole, per: 'TARGET' },
  objection: ({ ability, targets }, situation) =>
    usesOf(situation, ability).some(
      (use) => use.targets.filter((seat) => targets.includes(seat)).length > INFORMANT.overlap,
    )
      ? ['order.listsOverlap', { ability: `"${ability}"`, most: INFORMANT.overlap }]
      : undefined,
  effects: {
    information(night, play) {
      const right = play.targets.filter((seat, i) => night.guess(play, seat, play.roles[i]));
      if (right.length >= INFORMANT.rightForPlan) night.gainPlan(play, play.actor);
    },
  },
};

export const genius: NoirRole = {
  code: 'genius',
  faction: 'NEUTRAL',
  guises: ['detective', 'genius', 'policeman'],
  grants: [
    ...[kidnap, bribePrison, bribeHospital, bug].map((ability) => ({ ability, slot: '1' })),
    ...[propaganda, informant].map((ability) => ({ ability, slot: '2' })),
  ],
  traits: [plans, lair],
  passives: {
    protection(night, { number }) {
      const [kidnapping] = night.playsOf(kidnap.code);
      const covered = night.atStart(kidnapping?.target ?? number);
      if (covered.location !== 'FREE' || night.isWounded(covered)) return;
      night.protect({ rule: kidnapping?.rule ?? lair.rule, actor: number, ability: lair.code }, covered.number);
    },
    information(night, { number }) {
      if (night.seat(number).alive) night.gainPlan({ rule: plans.rule, actor: number, ability: plans.code }, number);
    },
  },
  wins: (seat, { phase }) => seat.alive && seat.plans >= PLANS_TO_WIN && phase.kind === 'DAY',
};
