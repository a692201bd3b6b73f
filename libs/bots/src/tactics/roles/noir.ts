import type { Mind } from '../../mind.js';
import { investigate, LAW } from './noir-law.js';
import { MAFIA } from './noir-mafia.js';
import { NEUTRALS } from './noir-neutrals.js';
import { cover, isAccused, never, playbook, type Tactic, use, via, when } from '../tactic.js';

const holds =
  (count: number) =>
  (mind: Mind): boolean =>
    mind.knowledge.cards >= count && mind.role.code !== 'joker';

/**
 * A card played shows its player to the Joker, and three held may be fatal (N66, N67).
 * So one is kept for a need, and a second often goes on a bluff that may spoil the Joker's all-in.
 */
export const CARD_PLAYS: readonly Tactic[] = [
  when(holds(3), use('fold')),
  when(isAccused, use('whist')),
  when((mind) => mind.seat(mind.me).location === 'PRISON', use('widow')),
  when((mind) => holds(2)(mind) && (mind.role.faction !== 'LAW' || mind.random() < 0.6), use('bluff', cover)),
  ...via('bank', when(holds(2), investigate)),
  never('pass'),
  never('misere'),
];

export const NOIR = playbook({ ...LAW, ...MAFIA, ...NEUTRALS });
