import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type EventStore, openStore, StoreUnavailable } from '#event-store';
import { verifyLog } from '#record/verify';
import { Client, codeOf, startTestServer, type TestServer, until } from '../kit/index.js';
import { freshFolder } from '../store/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { listAll, openLobby, send, settled, viewOf } from './kit.js';

const NAME = 'Marguerite';
const WORDS = 'a thing to regret';
const DELETE = 'mutation ($id: ID) { deleteAccount(id: $id) }';
const DEALT = { moderated: true, fixedDeal: true, roles: ['boss', 'doctor', 'civilian', 'civilian'] };
const EVERYTHING = `query ($id: ID!) { game(id: $id) { hostName seats { name } notices { cursor text } }
  replay(gameId: $id, phase: 1, seat: 1) { seats { name } notices { text } } audit(gameId: $id) { log steps { text } } }`;

describe.each(['sqlite', 'eventstoredb'])('an account on %s', (kind) => {
  let standIn: StandIn | undefined;
  let dataDir: string;
  let server: TestServer;
  let user: Client;
  let others: Client[];

  async function start(wrap = (store: EventStore) => store) {
    const store = await openStore({ dataDir, eventStoreUrl: standIn?.url });
    server = await startTestServer({ store: wrap(store), env: { LICHINA_DATA_DIR: dataDir } });
  }

  async function startGame(moderator: Client, players: Client[]) {
    const gameId = await openLobby(moderator, DEALT, players);
    await send(moderator, 'startGame', { gameId });
    return gameId;
  }

  /** The user is the Boss, says something, and wins. */
  async function playToTheEnd() {
    const [moderator, ...rest] = others as [Client, ...Client[]];
    const gameId = await startGame(moderator, [user, ...rest]);
    await send(user, 'say', { gameId, channel: 'MAFIA', text: WORDS });
    for (const target of [2, 3]) {
      await send(user, 'act', { gameId, ability: 'kill', targets: [target] });
      await send(moderator, 'advancePhase', { gameId });
      if (target === 2) await send(moderator, 'advancePhase', { gameId });
    }
    return gameId;
  }

  beforeEach(async () => {
    standIn = kind === 'sqlite' ? undefined : await StandIn.start();
    dataDir = freshFolder();
    await start();
    user = await server.signUp(NAME);
    others = await Promise.all(['Ann', 'Ben', 'Cy', 'Di'].map((name) => server.signUp(name)));
  });

  afterEach(async () => {
    await server.close();
    await standIn?.stop();
  });

  test('reads its history and record, and so does the admin', async () => {
    const [first, second] = [await playToTheEnd(), await playToTheEnd()];
    await openLobby(user);
    await settled(server.admin);
    const fields = `history { next entries { game { id outcome } moderator seat role won } }
      record { ruleset role played won } fair: record(arranged: false) { role }`;
    const career = (part: object, record: object[]) => ({
      history: { next: null, entries: [second, first].map((id) => ({ game: { id, outcome: 'WON' }, ...part })) },
      record,
      fair: [],
    });
    const boss = career({ moderator: false, seat: 1, role: 'boss', won: true }, [
      { ruleset: 'classic', role: 'boss', played: 2, won: 2 },
    ]);
    expect((await user.request(`{ me { ${fields} } }`)).me).toEqual(boss);
    expect((await server.admin.request(`{ admin { account(id: "${user.id}") { ${fields} } } }`)).admin.account).toEqual(
      boss,
    );
    expect((await others[0]!.request(`{ me { ${fields} } }`)).me).toEqual(
      career({ moderator: true, seat: null, role: null, won: false }, []),
    );
    expect((await others[1]!.request(`{ me { ${fields} } }`)).me).toEqual(
      career({ moderator: false, seat: 2, role: 'doctor', won: false }, [
        { ruleset: 'classic', role: 'doctor', played: 2, won: 0 },
      ]),
    );
  });

  test('that erases itself is gone from views, replays, logs, lists and files, and its games still verify', async () => {
    const id = await playToTheEnd();
    await openLobby(user);
    const before = await others[1]!.request(EVERYTHING, { id });
    for (const part of [before.game, before.replay, before.audit.log, before.audit.steps])
      expect(JSON.stringify(part)).toContain(NAME);
    expect(before.audit.log).toContain(WORDS);

    expect(await user.request(DELETE)).toEqual({ deleteAccount: true });
    const after = await others[1]!.request(EVERYTHING, { id });
    const said = [JSON.stringify([after, await listAll(server.admin)]), ...server.logs];
    const files = readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name), 'latin1'));
    expect([...said, ...files].filter((text) => text.includes(NAME) || text.includes(WORDS))).toEqual([]);
    const cursors = ({ game }: typeof before) => game.notices.map(({ cursor }: { cursor: string }) => cursor);
    // One more notice, a moment later, tells open pages of the erasure.
    const told = await until(async () => {
      const all = cursors(await others[1]!.request(EVERYTHING, { id }));
      return all.length > cursors(before).length && all;
    });
    expect(told.slice(0, -1)).toEqual(cursors(before));

    const { texts, seals } = verifyLog(after.audit.log);
    expect([...texts.values()].filter((text) => text === null)).toHaveLength(2);
    expect(seals).toEqual(verifyLog(before.audit.log).seals);
    expect(await codeOf(user.request('{ me { id } }'))).toBe('UNAUTHENTICATED');
    expect(await server.admin.request(`{ admin { account(id: "${user.id}") { id } } }`)).toEqual({
      admin: { account: null },
    });
  });

  test.each(['boss', 'joker', 'detective'])(
    'T16: is not shown to be the %s by what is erased with it',
    async (role) => {
      const roles = ['boss', 'joker', 'detective', 'officer', 'policeman'];
      const [moderator, ...rest] = [...others, await server.signUp('Ed')] as [Client, ...Client[]];
      const players = rest.toSpliced(roles.indexOf(role), 0, user);
      const [boss, joker, , reader] = players as [Client, Client, Client, Client];
      const gameId = await openLobby(moderator, { ...DEALT, ruleset: 'noir', roles }, players);
      const call = (text: string) => send(boss, 'act', { gameId, ability: 'call', targets: [4], text });
      const bodies = async () => {
        const { notices } = await viewOf(reader, gameId, 'notices { ... on Message { body } }');
        return notices.flatMap(({ body }: { body?: string }) => body ?? []);
      };
      await send(moderator, 'startGame', { gameId });
      await call('call');
      await send(joker, 'act', { gameId, ability: 'deal', targets: [4], text: 'note' });

      await user.request(DELETE);
      await send(moderator, 'advancePhase', { gameId });
      expect(await bodies()).toEqual(['[erased]', '[erased]']);

      const later = role === 'boss' ? [] : ['later'];
      for (const text of later) await call(text);
      expect(await bodies()).toEqual(['[erased]', '[erased]', ...later]);

      await send(server.admin, 'endGame', { gameId });
      expect(await bodies()).toEqual([
        role === 'boss' ? '[erased]' : 'call',
        role === 'joker' ? '[erased]' : 'note',
        ...later,
      ]);
    },
  );

  test('that the admin erases has left its games, and those that it moderated are over', async () => {
    const [moderator, ...rest] = others as [Client, ...Client[]];
    const games = [
      await startGame(moderator, [user, ...rest]),
      await openLobby(user, {}, [moderator]),
      await openLobby(user),
      await openLobby(user, { moderated: true }, [moderator]),
      await startGame(user, others),
    ];
    await server.admin.request(DELETE, { id: user.id });
    const standing = async (id: string) => {
      const { hostName, phase, seats } = await viewOf(moderator, id, 'hostName phase { kind } seats { present }');
      return [hostName, phase.kind, seats.map(({ present }: { present: boolean }) => present)];
    };
    expect(await Promise.all(games.map(standing))).toEqual([
      ['Ann', 'NIGHT', [false, true, true, true]],
      ['Ann', 'LOBBY', [true]],
      ['[erased]', 'OVER', []],
      ['[erased]', 'OVER', [true]],
      ['[erased]', 'OVER', [true, true, true, true]],
    ]);
    expect(await server.admin.request(DELETE, { id: user.id })).toEqual({ deleteAccount: true });
  });

  test.each([1, 2, 3, 4])('is erased after a restart, if the store failed after %i of the writes', async (writes) => {
    const lobbies = [await openLobby(others[0]!, {}, [user]), await openLobby(others[1]!, {}, [user])];
    await server.close();
    await start((store) => {
      const append = store.append.bind(store);
      const away = () => Promise.reject(new StoreUnavailable('It is away.'));
      const erase = store.erase.bind(store);
      store.append = (...args) => (writes-- > 0 ? append(...args) : away());
      store.erase = (stream) => (writes-- > 0 ? erase(stream) : away());
      return store;
    });
    expect(await codeOf(new Client(server.url, user.token).request(DELETE))).toBe('UNAVAILABLE');
    await server.close();

    await start();
    await until(() => server.logs.some((line) => line.includes('An account is erased')));
    for (const id of lobbies) expect((await viewOf(server.admin, id, 'seats { number }')).seats).toHaveLength(1);
    expect(await codeOf(new Client(server.url, user.token).request('{ me { id } }'))).toBe('UNAUTHENTICATED');
    expect(readdirSync(dataDir).filter((name) => readFileSync(join(dataDir, name), 'latin1').includes(NAME))).toEqual(
      [],
    );
  });

  test('is erased by nobody but itself and the admin', async () => {
    expect(await codeOf(others[0]!.request(DELETE, { id: user.id }))).toBe('FORBIDDEN');
    expect(await codeOf(server.admin.request(DELETE))).toBe('BAD_USER_INPUT');
    expect(await codeOf(server.admin.request(DELETE, { id: 'nobody' }))).toBe('NOT_FOUND');
    expect(await codeOf(user.request(DELETE, { id: '' }))).toBe('FORBIDDEN');
    expect(await user.request('{ me { name } }')).toEqual({ me: { name: NAME } });
  });
});
