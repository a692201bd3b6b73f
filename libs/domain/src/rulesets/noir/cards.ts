import { type Grant, lend, one, oneRole, otherLiving } from '../../table/ruleset.js';
import { DONE_WITH_HOSPITAL, HELD_IN_HOSPITAL } from './confinement.js';
import { CARD_SLOT, isCardPlay, type NoirAbility, type NoirResolution } from './resolution.js';
import { autopsy, compare } from './roles/criminalist.js';
import { clues, patrol } from './roles/detective.js';
import { arrest, guard } from './roles/policeman.js';
import { investigate } from './roles/vigilante.js';

const WHIST_VOTES = 2;

const pass: NoirAbility = {
  code: 'pass',
  rule: 'N58',
  whileConfined: true,
  targets: one(otherLiving),
  effects: { cards: (night, play) => night.changeCards(play, play.target, 1) },
};

const bank = { code: 'bank', rule: 'N59', whileConfined: true };

const bluff: NoirAbility = {
  code: 'bluff',
  rule: 'N60',
  whileConfined: true,
  roles: oneRole,
  effects: { bluff: (night, play) => night.disguise(play, play.actor, play.role) },
};

const whist: NoirAbility = {
  code: 'whist',
  rule: 'N61',
  whileConfined: true,
  effects: { information: (night, play) => night.mark(play, play.actor, 1) },
  lingering: {
    votes: (day, bearer) => day.adjustVotes(bearer, bearer.seat, -WHIST_VOTES),
    reprieve(day, bearer) {
      if (day.leader !== bearer.seat) return;
      day.spareLeader(bearer);
      day.sentence(bearer, bearer.seat);
    },
  },
};

const misere: NoirAbility = {
  code: DONE_WITH_HOSPITAL,
  rule: 'N62',
  whileConfined: true,
  effects: {
    release(night, play) {
      const { rule, actor } = play;
      if (night.atStart(actor).location === 'PRISON') night.draft.emit('SentenceLifted', rule, { seat: actor });
      night.unmark(rule, actor, HELD_IN_HOSPITAL);
      night.mark(play, actor);
    },
  },
};

const widow: NoirAbility = { code: 'widow', rule: 'N63', whileConfined: true, liftsConfinement: true };

const fold: NoirAbility = {
  code: 'fold',
  rule: 'N64',
  whileConfined: true,
  // One of the cards is the price of the play.
  effects: { cards: (night, play) => night.changeCards(play, play.actor, 1 - night.atStart(play.actor).cards) },
};

/** N57: what anybody who holds a card may play. */
export const CARD_PLAYS: readonly Grant<NoirAbility>[] = [
  ...[pass, bluff, whist, misere, widow, fold].map((ability) => ({ ability, slot: CARD_SLOT })),
  ...lend(bank, CARD_SLOT, [compare, autopsy, patrol, clues, arrest, guard, investigate]),
].map((grant) => ({ ...grant, when: ({ cards }) => cards > 0 }));

export function payForPlays(night: NoirResolution): void {
  for (const { actor, ability, via } of night.plays.filter(isCardPlay)) {
    night.changeCards({ rule: 'N57', actor, ability: via ?? ability }, actor, -1);
  }
}
