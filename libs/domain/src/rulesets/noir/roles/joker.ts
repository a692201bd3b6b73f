import { living, markOn, type Seat } from '../../../table/state.js';
import { numbersOf, seatAt } from '../../../table/vocabulary.js';
import { isCardPlay, type NoirAbility, type NoirResolution, type NoirRole } from '../resolution.js';

const BUSTS_AT = 3;

export const cards = { code: 'cards', rule: 'N55' };
const croupier = { code: 'croupier', rule: 'N67' };

const deal: NoirAbility = {
  code: 'deal',
  rule: 'N56',
  whileConfined: true,
  targets: { min: 1, max: 3, maxConfined: 2, allows: () => true },
  text: 'OPTIONAL',
  effects: {
    cards(night, play) {
      for (const seat of play.targets) night.changeCards(play, seat, 1);
    },
    information({ draft }, { rule, actor, target, text }) {
      if (text) draft.emit('MessageSent', rule, { channel: 'JOKER', seat: actor, name: null, text, readers: [target] });
    },
  },
};

const hit: NoirAbility = {
  code: 'hit',
  rule: 'N65',
  effects: {
    cards(night, play) {
      const players = night.plays.filter(isCardPlay).map(({ actor }) => actor);
      for (const seat of living(night.start)) {
        if (!players.includes(seat.number)) night.changeCards(play, seat.number, seat.cards);
      }
    },
  },
};

const bust: NoirAbility = {
  code: 'bust',
  rule: 'N66',
  effects: {
    bust(night, play) {
      const overloaded = living(night.draft.game).filter((seat) => seat.cards >= BUSTS_AT);
      const busted = numbersOf(overloaded).filter((seat) => night.factionOf(seat) !== 'NEUTRAL');
      for (const seat of busted) {
        night.doom(play, seat);
        night.showRole(play, seat);
      }
      for (const { actor, target } of night.playsOf('pass'))
        if (busted.includes(target)) night.changeCards(play, actor, 1);
    },
  },
};

const allIn: NoirAbility = {
  code: 'all-in',
  rule: 'N68',
  whileConfined: true,
  time: 'ANY',
  roles: { per: 'SEAT' },
  available: ({ seats, seat }) => seatAt(seats, seat).location !== 'PRISON',
  effects: {
    'all-in'(phase, play) {
      const guesses = play.roles.map((role, i) => ({ seat: i + 1, role, right: phase.guess(play, i + 1, role) }));
      if (guesses.every(({ right }) => right)) return phase.mark(play, play.actor);
      phase.doom(play, play.actor);
      for (const { seat, role } of guesses)
        if (seat !== play.actor) phase.tell(play.rule, seat, { type: 'Named', role });
    },
  },
};

function readTheTable(night: NoirResolution, { number }: Seat): void {
  if (!night.seat(number).alive) return;
  const { seats } = night.draft.game;
  const inquiry = { rule: croupier.rule, actor: number, ability: croupier.code };
  night.tell(croupier.rule, number, {
    type: 'CardsCounted',
    ability: croupier.code,
    counts: seats.map((seat) => seat.cards),
  });

  for (const seat of seats.filter((other) => other.number !== number)) {
    const played = night.plays.find((play) => play.actor === seat.number && isCardPlay(play));
    if (seat.cards >= (seat.alive ? 2 : 1)) night.showGuises(inquiry, seat.number, 2, 'hand');
    if (played?.ability === 'pass') night.showGuises(inquiry, seat.number, 1, 'pass');
    else if (played) night.showRole(inquiry, seat.number);
  }
}

export const joker: NoirRole = {
  code: 'joker',
  faction: 'NEUTRAL',
  guises: ['detective', 'joker', 'maniac'],
  grants: [
    { ability: deal, slot: '1' },
    { ability: hit, slot: '2' },
    { ability: bust, slot: '2' },
    { ability: allIn, slot: '3' },
  ],
  traits: [cards, croupier],
  passives: {
    aftermath(phase, { number }) {
      if (!phase.diedNow(number)) return;
      const deed = { rule: cards.rule, actor: number, ability: cards.code };
      for (const seat of phase.draft.game.seats) phase.changeCards(deed, seat.number, -seat.cards);
    },
    croupier: readTheTable,
  },
  wins: (seat) => markOn(seat, allIn.code) !== undefined,
};
