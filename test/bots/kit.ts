import { newShrewdBot, type Turn } from '#bots';
import type { Table } from '../kit/table.js';

/** No whims, and no lie that is left to chance. */
export const turn = (table: Table, name: string, step: Turn) => newShrewdBot()(table.snapshot(name), step, () => 0.99);

export const orders = (table: Table, name: string, step: Turn = 'order') =>
  turn(table, name, step).flatMap((intent) =>
    intent.type === 'act'
      ? [[intent.ability, ...intent.targets.map((seat) => table.names[seat - 1]), ...intent.roles].join(' ')]
      : [],
  );

export const claims = (table: Table, name: string, step: Turn = 'speak') =>
  turn(table, name, step).flatMap((intent) =>
    intent.type === 'claim' ? [`${table.names[intent.about - 1]} is ${intent.role ?? intent.faction}`] : [],
  );

export const ballot = (table: Table, name: string, step: Turn = 'settle') =>
  turn(table, name, step).flatMap((intent) =>
    intent.type === 'vote' ? [intent.nobody ? 'nobody' : table.names[intent.target! - 1]] : [],
  )[0];

export function play(table: Table, name: string, step: Turn = 'speak') {
  for (const intent of turn(table, name, step)) table.send(name, intent);
}

export const claim = (table: Table, name: string, about: string, faction: 'MAFIA' | 'TOWN') =>
  table.send(name, { type: 'claim', about: table.seat(about), role: null, faction });
