// Turns what the server offers a seat into questions with buttons. It knows no role and no rule.
//
// A button is a label and an action: a command to `send`, an `order` that is being put together, or a question to `ask`.
import { say } from '#words';

export const VIEW = `phase { index } channels seats { name } me { voteOptions orders { ability via }
  moves { ability via slot text untracked targets { min max repeats options } roles { min max per options } } }`;

const nameIn = (things) => (code) => things.find((thing) => thing.code === code).name;
const seatIn = (view) => (seat) => `${seat}. ${view.seats[seat - 1].name}`;
const titleOf = ({ abilities }, { ability, via }) => [ability, via].filter(Boolean).map(nameIn(abilities)).join(' · ');

/** All that a seat can do now. */
export function menu({ lang, rules }, view, text) {
  const { moves, orders, voteOptions } = view.me;
  const word = (key, order) => say(lang, `telegram.${key}`, order && { ability: titleOf(rules, order) });
  const vote = (label, input) => [label, { send: ['vote', 'VoteInput', input] }];
  const ballots = voteOptions.map((target) => vote(seatIn(view)(target), { target }));
  ballots.push(vote(word('nobody'), { nobody: true }), vote(word('noVote'), {}));
  const blank = { targets: [], roles: [], untracked: [], done: [] };
  const buttons = [
    ...moves.map((move) => [titleOf(rules, move), { order: { move, ...blank } }]),
    ...orders.map((order) => [word('retract', order), { send: ['retract', 'RetractInput', order] }]),
    ...(voteOptions.length > 0 ? [[word('vote'), { ask: { text: word('whom'), buttons: ballots } }]] : []),
    [word('ready'), { send: ['ready', 'ReadyInput', {}] }],
  ];
  return { text, buttons };
}

/** The lists that an order fills, one after another. */
function listsOf({ rules }, view, { move: { targets, roles, untracked }, ...order }) {
  const roleCount = roles.per === 'TARGET' ? Math.min(roles.max, order.targets.length) : roles.max;
  const about = { TARGET: order.targets[order.roles.length], SEAT: order.roles.length + 1 }[roles.per];
  return [
    { ...targets, field: 'targets', label: seatIn(view) },
    { ...roles, field: 'roles', max: roleCount, repeats: true, about, label: nameIn(rules.roles) },
    { field: 'untracked', min: 0, max: untracked.length, options: untracked, label: nameIn(rules.abilities) },
  ];
}

/** The next question about an order, or the command once there is none. `typed` is what a text in answer goes into. */
export function advance(table, view, order) {
  const { lang, rules } = table;
  const { move, done, ...chosen } = order;
  const ability = titleOf(rules, move);
  const finish = (part, label) => [say(lang, label), { order: { ...order, done: [...done, part] } }];

  for (const { field, min, max, options, repeats, about, label } of listsOf(table, view, order)) {
    const picks = chosen[field];
    if (picks.length >= max || done.includes(field)) continue;
    const left = options.filter((option) => repeats || !picks.includes(option));
    const buttons = left.map((option) => [label(option), { order: { ...order, [field]: [...picks, option] } }]);
    if (picks.length >= min) buttons.push(finish(field, 'telegram.done'));
    const question = say(lang, `telegram.choose.${field}`, { ability, count: picks.length + 1 });
    return { ask: { text: about ? `${question}\n${seatIn(view)(about)}` : question, buttons } };
  }
  if (move.text !== 'NONE' && !chosen.text && !done.includes('text')) {
    const buttons = move.text === 'OPTIONAL' ? [finish('text', 'telegram.done')] : [];
    return { ask: { text: say(lang, 'telegram.write', { ability }), buttons, typed: order } };
  }
  if (move.slot === null && !done.includes('final')) {
    return { ask: { text: say(lang, 'telegram.final', { ability }), buttons: [finish('final', 'telegram.confirm')] } };
  }
  return { send: ['act', 'ActInput', { ability: move.ability, via: move.via, ...chosen }] };
}
