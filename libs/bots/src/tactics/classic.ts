import type { Mind } from '../mind.js';
import { type Aim, at, grudge, type Playbook, type Score, suspicion, use, when } from './tactic.js';

/** What each role is worth to the Town. */
const WORTH: Readonly<Record<string, number>> = {
  commissioner: 4,
  priest: 2.5,
  doctor: 2,
  courtesan: 1.5,
  witness: 1.5,
};

const worth: Score = ({ beliefs }, seat) =>
  beliefs.expect(seat, ({ code, faction }) => WORTH[code] ?? Number(faction === 'TOWN'));

/** While the Doctor or the Courtesan lives, a Commissioner who has come out is as good as out of reach. */
const guarded: Score = ({ beliefs, others }, seat) =>
  beliefs.is(seat, 'commissioner') *
  Math.min(
    1,
    others.reduce((sum, other) => sum + beliefs.is(other, 'doctor') + beliefs.is(other, 'courtesan'), 0),
  );

/** A seat that is under suspicion is left for the vote, and one that outlived an attack is probably protected. */
const prey =
  (ability: string): Score =>
  (mind, seat) =>
    worth(mind, seat) * (1 - guarded(mind, seat)) +
    2 * (mind.beliefs.is(seat, 'maniac') - mind.beliefs.is(seat, 'lawyer')) +
    mind.hearsay.accusersOf(seat).length / 2 -
    4 * mind.timesUsed(ability, seat);

const kill = at(prey('kill'));

/** The executor may be seen, so it is whoever has least cover to lose. */
const appoint: Aim = (mind, move) => ({
  targets: mind
    .rank(move.targets.options, (seat) => mind.hearsay.accusersOf(seat).length - Number(seat === mind.me) / 2)
    .slice(0, 1),
});

/** Protects whomever the gang would most like dead. */
const protect: Aim = (mind, move) => ({
  targets: mind.rank(move.targets.options, (seat) => worth(mind, seat) + mind.random() / 2).slice(0, 1),
});

/** An answer is worth most where it is least foreseen. */
const doubt =
  (ability: string): Score =>
  (mind, seat) =>
    Math.min(mind.beliefs.mafia(seat), 1 - mind.beliefs.mafia(seat)) / (1 + 2 * mind.timesUsed(ability, seat));

const strikesTonight: Score = ({ beliefs }, seat) => beliefs.is(seat, 'boss') + beliefs.is(seat, 'maniac');

const isEndgame = ({ others }: Mind): boolean => others.length < 8;

function mafiaLeft({ others, beliefs }: Mind): number {
  return others.reduce((sum, seat) => sum + beliefs.mafia(seat), 0);
}

/** The Maniac must outlast the Mafia, but needs their knives while the Town is many. */
const murder: Score = (mind, seat) =>
  4 * mafiaLeft(mind) > mind.others.length ? mind.beliefs.mafia(seat) : prey('murder')(mind, seat);

/** A Priest that comes out hears no more confessions, so it waits until its word is needed. */
const denounce = at((mind, seat) => (mind.hearsay.said(mind.me, seat) ? mind.beliefs.mafia(seat) : 0), 0.5);
const isDoubted = ({ hearsay, me }: Mind): boolean =>
  hearsay.accusersOf(me).length > 0 || hearsay.statements.some(({ by, role }) => by !== me && role === 'priest');

export const CLASSIC: Playbook = {
  boss: [use('kill', kill), use('appoint', appoint)],
  mafioso: [use('kill', kill)],
  lawyer: [
    when(
      (mind) => mind.deathsToParity <= 4,
      use(
        'blackmail',
        at((mind, seat) => grudge(mind, seat) - mind.beliefs.is(seat, 'commissioner')),
      ),
    ),
  ],
  civilian: [],
  paranoid: [],
  commissioner: [use('check', at(doubt('check')))],
  priest: [
    use('confess', at(doubt('confess'))),
    when((mind) => isDoubted(mind) || isEndgame(mind), use('denounce', denounce)),
  ],
  witness: [use('watch', at(doubt('watch')))],
  doctor: [use('heal', protect)],
  courtesan: [use('lure', protect)],
  prosecutor: [use('prosecute', at(suspicion, 0.45))],
  thief: [use('steal', at(strikesTonight, 0.25))],
  // Her target also has an alibi, so a seat that the Town means to execute is left alone.
  mistress: [
    use(
      'seduce',
      at((mind, seat) => strikesTonight(mind, seat) - mind.hearsay.accusersOf(seat).length, 0.15),
    ),
  ],
  son: [when((mind) => mafiaLeft(mind) > 0.5 && 3 * (mafiaLeft(mind) + 1) > mind.others.length, use('succeed'))],
  maniac: [use('murder', at(murder))],
};
