import { openStore, StoreUnavailable } from '#event-store';
import { rmSync } from 'node:fs';
import { ADMIN_TOKEN, type Client, type Socket, startTestServer, tempDir, type TestServer } from '../kit/index.js';
import { mutation, NOTICE, noticeSubscription, VIEW, viewQuery, viewSubscription } from './documents.js';
import { Match } from './kit.js';

const ROLES = ['boss', 'killer', 'joker', 'officer', 'detective', 'criminalist', 'policeman'];
const [BOSS, KILLER, JOKER, OFFICER, DETECTIVE, CRIMINALIST, POLICEMAN] = [1, 2, 3, 4, 5, 6, 7];
const JOIN_CODE = 'marked-join-code';
const SUMMARY = 'id ruleset hostName phase { index } seatsTaken outcome';
/** Lists of roles that might be, which name every role to everybody. */
const POSSIBILITIES = ['odds', 'candidates', 'guises', 'options', 'rules'];

/** One viewer, who follows the game and asks for all that there is, over both transports. */
class Snoop {
  private readonly answers: string[] = [];

  private constructor(
    private readonly client: Client,
    private readonly socket: Socket,
    private readonly watching: { id: string; joinCode?: string },
  ) {}

  static async on(client: Client, id: string, joinCode?: string) {
    const socket = await client.connect();
    for (const query of [noticeSubscription(), viewSubscription(VIEW)]) socket.run(query, { id, joinCode });
    socket.run(`subscription { games { ${SUMMARY} } }`);
    return new Snoop(client, socket, { id, joinCode });
  }

  get seen() {
    return [...this.socket.frames, ...this.answers].join('\n');
  }

  get seenAsFact() {
    const all = [...this.socket.frames, ...this.answers].map((text) => JSON.parse(text));
    return JSON.stringify(all, (key, value) => (POSSIBILITIES.includes(key) ? undefined : value));
  }

  /** `seats`: those whose views it tries to read. */
  async pry(seats: number[]) {
    const { watching } = this;
    const gameId = watching.id;
    const told = `notices { ${NOTICE} } me { role orders { ability text } }`;
    const about = (field: string) => `query ($id: ID!, $joinCode: String) { ${field} }`;
    const asked: [string, object][] = [
      [viewQuery(VIEW), watching],
      ...seats.flatMap((seat): [string, object][] => [
        [viewQuery(told), { ...watching, seat }],
        [about(`replay(gameId: $id, phase: 1, seat: ${seat}, joinCode: $joinCode) { ${told} }`), watching],
      ]),
      [
        about('audit(gameId: $id, joinCode: $joinCode) { seed salt log steps { en: text ru: text(lang: RU) } }'),
        watching,
      ],
      [`{ games { games { ${SUMMARY} } } me { name record { role } } }`, {}],
      [`{ admin { games { games { ${SUMMARY} } } } }`, {}],
      [mutation('act'), { input: { gameId, ability: 'fly', targets: [1] } }],
      [mutation('retract'), { input: { gameId, ability: 'fly' } }],
      [mutation('say'), { input: { gameId, channel: 'BOSS', text: 'Hello' } }],
    ];
    for (const [query, variables] of asked) {
      this.answers.push(JSON.stringify(await this.client.post({ query, variables })));
      await this.socket.run(query, variables).outcome();
    }
  }
}

const dataDir = tempDir();
let server: TestServer;
afterAll(async () => {
  await server.close();
  rmSync(dataDir, { recursive: true });
});

test('a marker planted in each secret reaches those who may know it, and no other frame, error, log or metric', async () => {
  const store = await openStore({ dataDir });
  server = await startTestServer({ store, env: { LICHINA_DATA_DIR: dataDir, LICHINA_LOG_LEVEL: 'debug' } });
  const match = await Match.seated(server, { ruleset: 'noir', roles: ROLES, joinCode: JOIN_CODE, seed: 'marked-seed' });
  const [{ id, host }, seat] = [match, (number: number) => match.seat(number)];
  const [spectator, outsider] = [await server.signUp('Spectator'), await server.signUp('Outsider')];
  await match.send(seat(POLICEMAN), 'leaveGame');
  await match.send(seat(POLICEMAN), 'joinGame', { joinCode: JOIN_CODE, entropy: 'marked-entropy' });

  const snoops: Record<string, Snoop> = {
    moderator: await Snoop.on(host, id),
    admin: await Snoop.on(server.admin, id),
    spectator: await Snoop.on(spectator, id, JOIN_CODE),
    outsider: await Snoop.on(outsider, id),
  };
  for (const [i, role] of ROLES.entries()) snoops[role] = await Snoop.on(seat(i + 1), id);
  const pry = () => Promise.all(Object.values(snoops).map((snoop) => snoop.pry([BOSS, JOKER, POLICEMAN])));
  const whoSaw = (markers: string[], where: 'seen' | 'seenAsFact' = 'seen') => {
    const seen = Object.entries(snoops).map(([name, snoop]) => [name, snoop[where]] as const);
    return markers.map((marker) => seen.flatMap(([name, text]) => (text.includes(marker) ? [name] : [])));
  };

  await match.send(host, 'startGame');
  await match.say(seat(KILLER), 'marked-mafia', { channel: 'MAFIA' });
  await match.send(seat(BOSS), 'act', { ability: 'call', targets: [OFFICER], text: 'marked-call' });
  await match.send(seat(JOKER), 'act', { ability: 'deal', targets: [DETECTIVE, CRIMINALIST], text: 'marked-note' });
  await match.send(host, 'moderate', { seat: POLICEMAN, ruling: 'REMOVE' });
  await match.advance();
  await match.say(seat(POLICEMAN), 'marked-dead', { channel: 'DEAD' });

  // Failures are what gets logged, and they come with the secret in hand.
  for (const failure of [new StoreUnavailable('No room'), new TypeError('A bug')]) {
    jest.spyOn(store, 'append').mockRejectedValueOnce(failure);
    await expect(match.say(seat(KILLER), 'marked-mafia', { channel: 'MAFIA' })).rejects.toThrow(/^[^-]*$/);
  }
  await seat(KILLER).post('{"query": "marked-mafia');
  await seat(KILLER).post({ query: mutation('say'), variables: { input: { text: ['marked-mafia'] } } });
  await outsider.post({ query: `mutation { recoverAccount(recoverySecret: "${seat(BOSS).token}") { token } }` });
  await pry();

  const officials = ['moderator', 'admin'];
  const texts = ['marked-mafia', 'marked-call', 'marked-note', 'marked-dead'];
  expect(whoSaw(texts)).toEqual([
    [...officials, 'boss', 'killer'],
    [...officials, 'officer'],
    [...officials, 'joker', 'detective'],
    [...officials, 'policeman'],
  ]);
  // The Joker knows which roles are in play (N5).
  expect(whoSaw(['"killer"', '"criminalist"', '"deal"'], 'seenAsFact')).toEqual([
    [...officials, 'boss', 'killer', 'joker'],
    [...officials, 'joker', 'criminalist'],
    [...officials, 'joker'],
  ]);
  const { salt } = JSON.parse((await store.read(`game-${id}`))[0]!.data).setup;
  const chance = ['marked-seed', salt, 'marked-entropy'];
  expect(whoSaw(chance)).toEqual([[], [], []]);

  await match.send(server.admin, 'endGame');
  await pry();
  const insiders = Object.keys(snoops).filter((name) => name !== 'outsider');
  expect(whoSaw([...texts, ...chance])).toEqual([...texts, ...chance].map(() => insiders));
  const accounts = [host, spectator, outsider, ...match.players];
  const keys = [
    JOIN_CODE,
    ADMIN_TOKEN,
    ...accounts.flatMap(({ token, recoverySecret }) => [token!, recoverySecret]),
  ].map((secret) => secret.split('.').at(-1)!);
  expect(whoSaw(keys).flat()).toEqual([]);

  const metrics = await fetch(new URL('/metrics', server.url), { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  const operators = [await metrics.text(), ...server.logs].join('\n');
  expect(operators).toMatch(/lichina_errors_total.*The store is unavailable.*An operation failed/s);
  const words = [...ROLES, 'deal'].filter((word) => new RegExp(`\\b${word}\\b`, 'i').test(operators));
  expect([...words, ...[...texts, ...chance, ...keys].filter((marker) => operators.includes(marker))]).toEqual([]);
});
