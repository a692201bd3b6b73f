import { type Intent, type Move, type Ruleset } from '#domain';
import type { Dice } from '../kit/dice.js';
import { randomOrder } from '../kit/random-choices.js';

export const CHANNELS = ['PUBLIC', 'MAFIA', 'TEAM', 'DEAD', 'BOSS', 'JOKER', 'MODERATOR', 'WHISPER'] as const;

/** Orders on both sides of the line: those on offer, the same with one thing changed, and any that a role has. */
export function probingOrders(dice: Dice, ruleset: Ruleset, seats: number, moves: readonly Move[]): Intent<'act'>[] {
  const seat = () => dice.between(dice.chance(0.05) ? 0 : 1, dice.chance(0.05) ? seats + 1 : seats);
  const role = () => (dice.chance(0.05) ? 'nobody' : dice.pick(ruleset.roles).code);
  const code = () => (dice.chance(0.1) ? 'nothing' : dice.pick([...ruleset.abilities.values()]).code);
  const changes: ((order: Intent<'act'>) => Partial<Intent<'act'>>)[] = [
    ({ targets }) => ({ targets: [...targets.slice(1), seat()] }),
    ({ targets }) => ({ targets: [...targets, dice.pick([seat(), ...targets])] }),
    ({ targets }) => ({ targets: targets.slice(1) }),
    ({ roles }) => ({ roles: [...roles.slice(1), role()] }),
    ({ roles }) => ({ roles: dice.chance(0.5) ? roles.slice(1) : [...roles, role()] }),
    ({ text }) => ({ text: text === null ? 'a note' : null }),
    () => ({ untracked: [code()] }),
    ({ via }) => ({ via: via === null ? code() : null }),
  ];
  const offered = dice.some(moves, 4).map((move) => randomOrder(dice, move));
  const grants = [...ruleset.roles.flatMap((holder) => holder.grants), ...ruleset.commonGrants];
  const others = dice.some(grants, 4).map(({ ability, via }): Intent<'act'> => ({
    type: 'act',
    ability: ability.code,
    via: via?.code ?? null,
    targets: Array.from({ length: ability.targets?.min ?? 0 }, seat),
    roles: ability.roles ? [role()] : [],
    text: ability.text === 'NONE' ? null : 'a note',
    untracked: [],
  }));
  return [...offered, ...offered.map((order) => ({ ...order, ...dice.pick(changes)(order) })), ...others];
}
