/* eslint-disable @typescript-eslint/no-explicit-any -- the Bot API's objects, as JSON */
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const BOT_TOKEN = '1:test';
/** How long the Bot API's second lasts here, so that a game does not take minutes. */
export const SECOND_MS = 25;

const ME = { id: 1, is_bot: true, first_name: 'Lichina', username: 'lichina_bot' };

export interface Sent {
  text: string;
  buttons: { text: string; callback_data?: string; url?: string }[];
  at: number;
}

const refusal = (error_code: number, description: string, parameters?: object) =>
  Object.assign(new Error(description), { error_code, description, parameters });

/** Telegram's Bot API on loopback: long polling, and the limits and errors that its manual gives for `sendMessage`. */
export class BotApi {
  /** Every limit that the bot broke. */
  readonly breaches: string[] = [];
  readonly blocked = new Set<number>();
  /** Groups that became supergroups, with their new ids. */
  readonly migrated = new Map<number, number>();
  /** What the next messages are refused with. */
  readonly troubles: (429 | 502)[] = [];
  readonly answers: (string | undefined)[] = [];
  private readonly sent = new Map<number, Sent[]>();
  private readonly started = new Set<number>();
  private readonly quietUntil = new Map<number, number>();
  private readonly arrivals = new EventEmitter();
  /** By id. Ids are positive. */
  private readonly updates: object[] = [{}];
  private confirmed = 0;
  private readonly server = createServer(async (request, response) => {
    const method = request.url!.replace(`/bot${BOT_TOKEN}/`, '');
    const reply = await this.call(method, await json(request).catch(() => ({}))).then(
      (result) => ({ ok: true, result }),
      (error) => ({ ok: false, ...error }),
    );
    response.writeHead(reply.error_code ?? 200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });

  async listen() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async close() {
    this.server.closeAllConnections();
    this.server.close();
  }

  messages(chat: number) {
    return this.sent.get(chat) ?? [];
  }

  lines(chat: number) {
    return this.messages(chat).flatMap(({ text }) => text.split('\n'));
  }

  write(from: { id: number; first_name: string; language_code?: string }, text: string, chat = from.id) {
    const command = /^\/\S+/.exec(text)?.[0];
    const entities = command && [{ type: 'bot_command', offset: 0, length: command.length }];
    this.started.add(chat);
    this.blocked.delete(chat);
    this.push({ message: { chat: { id: chat, type: chat < 0 ? 'group' : 'private' }, from, text, entities } });
  }

  press(from: { id: number }, data: string) {
    this.push({ callback_query: { id: 'press', from, data, message: { chat: { id: from.id, type: 'private' } } } });
  }

  /** As if the bot had stopped before it confirmed its last updates. */
  forgetConfirmation(count: number) {
    this.confirmed -= count;
  }

  private push(update: object) {
    this.updates.push({ update_id: this.updates.length, ...update });
    this.arrivals.emit('update');
  }

  private async call(method: string, input: any) {
    if (method === 'getMe') return ME;
    if (method === 'deleteWebhook') return true;
    if (method === 'answerCallbackQuery') return this.answers.push(input.text) > 0;
    if (method === 'sendMessage') return this.sendMessage(Number(input.chat_id), input);
    if (method !== 'getUpdates') throw refusal(404, 'Not Found');
    this.confirmed = Math.max(this.confirmed, input.offset);
    if (input.timeout && this.confirmed >= this.updates.length) await once(this.arrivals, 'update');
    return this.updates.slice(this.confirmed, this.confirmed + (input.limit ?? 100));
  }

  private sendMessage(chat: number, { text, reply_markup, parse_mode }: any) {
    const at = Date.now();
    const buttons: Sent['buttons'] = reply_markup?.inline_keyboard.flat() ?? [];
    const inLastSecond = [...this.sent.values()].flat().filter((sent) => sent.at > at - SECOND_MS);
    const breaches = {
      'too soon for its chat': at < (this.quietUntil.get(chat) ?? 0),
      'over 30 a second': inLastSecond.length >= 30,
      'not 1 to 4096 characters': !text || text.length > 4096,
      'over 64 bytes in a button': buttons.some(({ callback_data = '' }) => Buffer.byteLength(callback_data) > 64),
      'to somebody who has not started the bot': chat > 0 && !this.started.has(chat),
      "markup in players' texts": parse_mode,
    };
    this.breaches.push(...Object.entries(breaches).flatMap(([breach, found]) => (found ? breach : [])));

    if (this.blocked.has(chat)) throw refusal(403, 'Forbidden: bot was blocked by the user');
    if (this.migrated.has(chat)) {
      throw refusal(400, 'Bad Request: group chat was upgraded', { migrate_to_chat_id: this.migrated.get(chat) });
    }
    const trouble = this.troubles.shift();
    this.quietUntil.set(chat, at + SECOND_MS * (trouble === 429 ? 7 : chat < 0 ? 3 : 1));
    if (trouble)
      throw trouble === 429 ? refusal(429, 'Too Many Requests', { retry_after: 7 }) : refusal(502, 'Bad Gateway');
    this.sent.set(chat, [...this.messages(chat), { text, buttons, at }]);
    return { message_id: at, text };
  }
}
