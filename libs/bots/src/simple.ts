import { type Intent, type Move, voteOptions } from '#domain';
import { type Bot, pick, type Random } from './bot.js';

function sample<T>(options: readonly T[], count: number, repeats: boolean, random: Random): T[] {
  const pool = [...options];
  return Array.from({ length: count }).flatMap(() => {
    const index = Math.floor(random() * pool.length);
    return repeats ? pool.slice(index, index + 1) : pool.splice(index, 1);
  });
}

/** Any order that a move admits. */
export function randomOrder({ ability, via, targets, roles }: Move, random: Random): Intent<'act'> {
  const count = ({ min, max }: { min: number; max: number }): number => min + Math.floor(random() * (max - min + 1));
  return {
    type: 'act',
    ability,
    via,
    targets: sample(targets.options, count(targets), targets.repeats, random),
    roles: sample(roles.options, count(roles), true, random),
    text: null,
    untracked: [],
  };
}

/** Picks among its own moves, one for each slot, and votes for anybody else. */
export const simpleBot: Bot = (snapshot, turn, random) => {
  const { knowledge } = snapshot;
  if (!knowledge || (turn !== 'order' && turn !== 'vote')) return [];
  // It has nothing to say, and a guess at every seat is all but sure to be fatal.
  const moves = snapshot.moves().filter(({ text, roles }) => text !== 'REQUIRED' && roles.per !== 'SEAT');
  const orders = [...new Set(moves.map(({ slot }) => slot))].flatMap((slot) => {
    const move = pick(
      moves.filter((offer) => offer.slot === slot),
      random,
    );
    return move ? [randomOrder(move, random)] : [];
  });
  const target = pick(
    voteOptions(knowledge).filter((seat) => seat !== knowledge.seat),
    random,
  );
  return target === undefined ? orders : [...orders, { type: 'vote', target }];
};
