import type { Mind } from '../../mind.js';
import { investigate, wounded } from './noir-law.js';
import {
  at,
  certainty,
  cover,
  grudge,
  guessingAt,
  isAccused,
  type Tactics,
  type Score,
  use,
  via,
  when,
} from '../tactic.js';

const RIFLE_AT = 0.6;

/** Who most needs to die: accusers and rivals, but not those whom the table already suspects. */
export const menace: Score = (mind, seat) =>
  (grudge(mind, seat) - Math.min(1, mind.hearsay.accusersOf(seat).length)) / 4 +
  mind.beliefs.expect(seat, ({ faction }) => 2 * Number(faction === 'NEUTRAL'));

const confined: Score = (mind, seat) => Number(mind.seat(seat).location !== 'FREE');

/** A wound is wasted on a seat that heals before the next, so the wounded come first. */
export const weakest: Score = (mind, seat) =>
  2 * wounded(mind, seat) + confined(mind, seat) / 2 + menace(mind, seat) + certainty(mind, seat) / 4;

const pistol = use('pistol', guessingAt(weakest));

export const surestShot: Score = (mind, seat) => certainty(mind, seat) * (1 + menace(mind, seat) / 4);

/** The Lair stops an attack, but not a pistol with the right guess (N24, N49). */
const inLair: Score = (mind, seat) => mind.beliefs.is(seat, 'genius') * (1 - confined(mind, seat));

/** The tommy-gun gives the Killer away, which is no loss if it wins the game or the Killer is lost anyway. */
const hasNothingToLose = (mind: Mind): boolean =>
  mind.deathsToParity <= 1 ||
  mind.hearsay.accusersOf(mind.me).length > 2 ||
  mind.knowledge.spent.some(({ ability }) => ability === 'tommy-gun');

const canFinishOff = ({ knowledge: { spent, phase } }: Mind): boolean =>
  !spent.some((use) => use.ability === 'finish-off' && use.phase > phase.index - 6);

export const MAFIA: Tactics = {
  killer: [
    use('pistol', guessingAt(inLair, RIFLE_AT)),
    when(
      (mind) => canFinishOff(mind) || !mind.strangers.some((seat) => wounded(mind, seat)),
      use(
        'rifle',
        guessingAt((mind, seat) => surestShot(mind, seat) - wounded(mind, seat), RIFLE_AT),
      ),
    ),
    use('finish-off', at(weakest)),
    when(
      hasNothingToLose,
      use(
        'tommy-gun',
        at((mind, seat) => menace(mind, seat) - wounded(mind, seat)),
      ),
    ),
    pistol,
  ],
  boss: [
    use(
      'interrogate',
      guessingAt((mind, seat) => certainty(mind, seat) + grudge(mind, seat) / 4),
    ),
    when(isAccused, use('sawn-off')),
    ...via('brain-trust', investigate),
    pistol,
  ],
  agent: [
    when(
      (mind) => isAccused(mind) || mind.random() < 0.5,
      use('disguise', (mind, move) => ({ ...cover(mind, move), untracked: ['pistol', 'police-ties', 'sabotage'] })),
    ),
    use('sabotage', guessingAt(surestShot, RIFLE_AT)),
    // A prisoner has no vote.
    ...via(
      'police-ties',
      when((mind) => mind.deathsToParity <= 4, use('arrest', at(menace))),
    ),
    use(
      'frame',
      at(({ hearsay }, seat) => hearsay.accusersOf(seat).length),
    ),
    pistol,
  ],
};
