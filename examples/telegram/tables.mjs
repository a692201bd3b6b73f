// The bot moderates each game, so one subscription brings all that anybody at its table is to be told.
import { randomUUID } from 'node:crypto';
import { env } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { DateTime } from 'luxon';
import { say } from '#words';
import { connect } from '../client.mjs';
import { menu, VIEW } from './forms.mjs';
import { post } from './outbox.mjs';
import { save, state } from './state.mjs';

export const lichina = connect(env.LICHINA_URL ?? 'http://127.0.0.1:4000/graphql');

export const viewOf = (table, user) => lichina.view(state.accounts[user], table.id, VIEW);

/** A button carries 64 bytes at most, so it names an action that is kept here until the phase ends. */
export function ask(table, user, phase, { text, buttons, typed }) {
  table.typed[user] = typed && { order: typed, phase };
  const keys = buttons.map(([label, action]) => {
    const key = randomUUID();
    table.actions[key] = { ...action, phase };
    return { text: label, callback_data: key };
  });
  const rows = keys.flatMap((_, i) => (i % 2 === 0 ? [keys.slice(i, i + 2)] : []));
  post(user, text, rows.length > 0 ? rows : undefined);
}

const usersAt = ({ users, seats }, numbers) =>
  users.filter((user) => numbers.some((seat) => seats[seat - 1].account === state.accounts[user].id));

/** The players for whom a phase still waits, each with its menu. */
async function menusFor(table, phase, text) {
  const { waitingFor } = await lichina.view(table.moderator, table.id, 'waitingFor');
  const views = await Promise.all(usersAt(table, waitingFor).map(async (user) => [user, await viewOf(table, user)]));
  return views.filter(([, view]) => view.phase.index === phase).map(([user, view]) => [user, menu(table, view, text)]);
}

/** Whatever must be read is read first, so that the messages and the cursor are saved together. */
async function relay(table, { cursor, to, notice: { __typename, text, phase, at, endsAt, role } }) {
  // Seats are renumbered until the deal, which brings the first private notice.
  if (to) table.seats ??= (await lichina.view(table.moderator, table.id, 'seats { account }')).seats;
  const menus = __typename === 'PhaseBegan' ? await menusFor(table, phase, text) : [];

  for (const chat of to ? usersAt(table, to) : [table.chat]) {
    post(chat, text);
    if (!role || role === table.roles[chat]) continue;
    table.roles[chat] = role;
    post(chat, table.rules.roles.find(({ code }) => code === role).description);
  }
  if (__typename === 'PhaseBegan') Object.assign(table, { actions: {}, typed: {} });
  for (const [user, question] of menus) ask(table, user, phase, question);
  const [start, end] = [Date.parse(at), Date.parse(endsAt)];
  if (endsAt !== undefined) table.reminder = endsAt && { phase, end, at: end - (end - start) / 4 };
  table.cursor = cursor;
  if (__typename === 'GameEnded') Reflect.deleteProperty(state.tables, table.id);
  save();
}

export async function follow(table) {
  const fields = `to notice { __typename phase at text(lang: ${table.lang})
    ... on PhaseBegan { endsAt } ... on ClockChanged { endsAt } ... on SelfChanged { role } }`;
  for (; table.id in state.tables; await sleep(10_000)) {
    try {
      for await (const dispatch of lichina.follow(table.moderator, 'dispatches', fields, table.id, table.cursor)) {
        await relay(table, dispatch);
        if (!(table.id in state.tables)) return;
      }
    } catch (error) {
      console.error(`Game ${table.id}: ${error.message}`);
      if (error.extensions?.code === 'NOT_FOUND') Reflect.deleteProperty(state.tables, table.id);
    }
  }
}

/** Those who are not ready hear of it when a quarter of the time is left. */
export async function remind() {
  for (; ; await sleep(250)) {
    for (const table of Object.values(state.tables)) {
      const { phase, end, at = Infinity } = table.reminder ?? {};
      if (at > Date.now()) continue;
      const when = DateTime.fromMillis(end).toRelative({ locale: table.lang, rounding: 'round' });
      const menus = await menusFor(table, phase, say(table.lang, 'telegram.reminder', { when })).catch(() => []);
      if (table.reminder?.at !== at) continue;
      if (end > Date.now()) for (const [user, question] of menus) ask(table, user, phase, question);
      table.reminder = null;
      save();
    }
  }
}
