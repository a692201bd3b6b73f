// The bot moderates each game, so one subscription brings all that anybody at its table is to be told.
import console from 'node:console';
import { randomUUID } from 'node:crypto';
import { env } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '#words';
import { connect } from '../client.mjs';
import { menu, VIEW } from './forms.mjs';
import { post } from './outbox.mjs';
import { save, state } from './state.mjs';

/** The part of a phase after which those who are not ready are reminded. */
const PATIENCE = 0.75;
const RETRY_MS = 10_000;

export const lichina = connect(env.LICHINA_URL ?? 'http://127.0.0.1:4000/graphql');

export const viewOf = async ({ id }, user) =>
  (await lichina.request(state.accounts[user], `query ($id: ID!) { game(id: $id) { ${VIEW} } }`, { id })).game;

/** A button carries 64 bytes at most, so it names an action that is kept here until the phase ends. */
export function ask(table, user, phase, { text, buttons, typed }) {
  const player = table.players[user];
  if (!player) return;
  if (player.phase !== phase) Object.assign(player, { phase, actions: {} });
  player.typed = typed;
  const keys = buttons.map(([label, action]) => {
    const key = randomUUID();
    player.actions[key] = action;
    return { text: label, callback_data: key };
  });
  const rows = keys.flatMap((_, i) => (i % 2 === 0 ? [keys.slice(i, i + 2)] : []));
  post(user, text, rows.length > 0 ? rows : undefined);
}

/** What each player sees. One whom the server refuses, such as a suspended one, holds up nobody else. */
async function viewsOf(table) {
  const views = await Promise.allSettled(
    Object.keys(table.players).map(async (user) => [user, await viewOf(table, user)]),
  );
  return views.flatMap(({ value }) => (value?.[1].me ? [value] : []));
}

function offerMenus(table, views, phase, text) {
  for (const [user, view] of views) {
    if (view.phase.index === phase && view.me.health > 0 && !view.me.ready)
      ask(table, user, phase, menu(table, view, text));
  }
}

/** Whatever must be read is read first, so that the messages and the cursor are saved together. */
async function relay(table, { cursor, to, notice: { __typename, text, phase, at, endsAt, role } }) {
  const began = __typename === 'PhaseBegan';
  // Seats are renumbered until the deal, which comes before the first private notice.
  const views = began || (to && !table.seats) ? await viewsOf(table) : [];
  if (to) table.seats ??= Object.fromEntries(views.map(([user, { me }]) => [me.seat, user]));

  const users = to?.map((seat) => table.seats[seat]).filter((user) => user in table.players);
  for (const chat of users ?? [table.chat]) {
    post(chat, text);
    const player = table.players[chat];
    if (!role || player.role === role) continue;
    player.role = role;
    post(chat, table.rules.roles.find(({ code }) => code === role).description);
  }
  if (began) {
    offerMenus(table, views, phase, text);
    const [start, end] = [Date.parse(at), Date.parse(endsAt)];
    table.reminder = endsAt && { phase, end, at: start + PATIENCE * (end - start) };
  }
  table.cursor = cursor;
  if (__typename === 'GameEnded') Reflect.deleteProperty(state.tables, table.id);
  save();
}

export async function follow(table) {
  const fields = `to notice { __typename phase at text(lang: ${table.lang})
    ... on PhaseBegan { endsAt } ... on SelfChanged { role } }`;
  while (table.id in state.tables) {
    try {
      for await (const dispatch of lichina.follow(table.moderator, 'dispatches', fields, table.id, table.cursor)) {
        await relay(table, dispatch);
        if (!(table.id in state.tables)) return;
      }
    } catch (error) {
      console.error(`Game ${table.id}: ${error.message}`);
      if (error.extensions?.code === 'NOT_FOUND') Reflect.deleteProperty(state.tables, table.id);
    }
    await sleep(RETRY_MS);
  }
}

export async function remind(signal) {
  for (; !signal.aborted; await sleep(250)) {
    for (const table of Object.values(state.tables)) {
      const { reminder } = table;
      if (!reminder || reminder.at > Date.now()) continue;
      const views = await viewsOf(table);
      const seconds = Math.ceil((reminder.end - Date.now()) / 1000);
      if (seconds > 0) offerMenus(table, views, reminder.phase, say(table.lang, 'telegram.reminder', { seconds }));
      if (table.reminder === reminder) table.reminder = null;
      save();
    }
  }
}
