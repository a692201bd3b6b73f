// Only what the default tactics would play worse.
import type { Mind } from '../../mind.js';
import { prey } from '../defaults.js';
import { type Aim, at, isAccused, playbook, type Score, use, when } from '../tactic.js';

/** The executor may be seen, so it is whoever has least cover to lose. */
const appoint: Aim = (mind, move) => ({
  targets: mind.rank(
    move.targets.options,
    (seat) => mind.hearsay.accusersOf(seat).length - Number(seat === mind.me) / 2,
  ),
});

/** Of the gang, only the Boss is worth stopping. */
const strikesTonight: Score = ({ beliefs }, seat) => beliefs.is(seat, 'boss') + beliefs.is(seat, 'maniac');

function mafiaLeft({ others, beliefs }: Mind): number {
  return others.reduce((sum, seat) => sum + beliefs.mafia(seat), 0);
}

/** The Maniac must outlast the Mafia, but needs their knives while the Town is many. */
const murder: Aim = (mind, move) =>
  at(4 * mafiaLeft(mind) > mind.others.length ? (_, seat) => mind.beliefs.mafia(seat) : prey(move.ability))(mind, move);

/** A Priest that comes out hears no more confessions, so it waits until its word is needed. */
const denounce = at((mind, seat) => (mind.hearsay.said(mind.me, seat) ? mind.beliefs.mafia(seat) : 0), 0.5);
const isNeeded = (mind: Mind): boolean =>
  mind.others.length < 8 ||
  isAccused(mind) ||
  mind.hearsay.statements.some(({ by, role }) => by !== mind.me && role === 'priest');

export const CLASSIC = playbook({
  boss: [use('appoint', appoint)],
  priest: [when(isNeeded, use('denounce', denounce))],
  thief: [use('steal', at(strikesTonight, 0.25))],
  // Her target also has an alibi, so a seat that the Town means to execute is left alone.
  mistress: [
    use(
      'seduce',
      at((mind, seat) => strikesTonight(mind, seat) - mind.hearsay.accusersOf(seat).length, 0.15),
    ),
  ],
  son: [when((mind) => mafiaLeft(mind) > 0.5 && 3 * (mafiaLeft(mind) + 1) > mind.others.length, use('succeed'))],
  maniac: [use('murder', murder)],
});
