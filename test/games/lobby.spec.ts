import { codeOf } from '../kit/index.js';
import { noticeSubscription, viewSubscription } from './documents.js';
import { bodiesIn, CLASSIC, create, heard, Match, noticesOf, read, send, serverForAll } from './kit.js';

const server = serverForAll();

const namesAt = async (id: string) =>
  (await read(server.admin, id, 'seats { name }')).seats.map(({ name }: { name: string }) => name);

describe('an unlisted game', () => {
  test.each([
    ['Night Owl', 'night owl'],
    ['night owl', '  NIGHT   OWL\r\n'],
    ['night owl', '\uFEFFnight\u00A0owl'],
    ['Ёжик', 'ёжик'.normalize('NFD')],
    ['owl7', 'ＯＷＬ７'],
    ['owl', '\u200Eowl\u200B'],
    ['Straße', 'STRASSE'],
  ])('with the code %j opens to %j', async (joinCode, typed) => {
    const gameId = await create(await server.signUp(), { joinCode });
    expect(await send(await server.signUp(), 'joinGame', { gameId, joinCode: typed }, 'listed me { seat }')).toEqual({
      listed: false,
      me: { seat: 2 },
    });
  });

  test('cannot have a code that nobody can see', async () => {
    expect(await codeOf(create(await server.signUp(), { joinCode: '\u200B' }))).toBe('BAD_USER_INPUT');
  });

  test('is read with its code alone, by every way in, and its members and the admin need none', async () => {
    const match = await Match.dealt(server, { joinCode: 'owl' });
    await match.finish();
    const [stranger, id] = [await server.signUp(), match.id];
    const socket = await stranger.connect();
    const ways = [
      viewSubscription('id'),
      noticeSubscription('cursor'),
      'query ($id: ID!, $joinCode: String) { game(id: $id, joinCode: $joinCode) { id } }',
      'query ($id: ID!, $joinCode: String) { replay(gameId: $id, phase: 1, joinCode: $joinCode) { id } }',
      'query ($id: ID!, $joinCode: String) { audit(gameId: $id, joinCode: $joinCode) { seed } }',
    ];
    for (const query of ways) {
      const codeFor = (joinCode?: string, { authorization } = stranger) =>
        codeOf(socket.request(query, { id, joinCode }, { extensions: { authorization } }));
      const members = [match.host, match.seat(3), server.admin].map((member) => codeFor(undefined, member));
      expect(await Promise.all([codeFor(), codeFor(''), codeFor('ow'), codeFor('owl'), ...members])).toEqual([
        ...['NOT_FOUND', 'NOT_FOUND', 'NOT_FOUND'],
        ...['OK', 'OK', 'OK', 'OK'],
      ]);
    }
  });
});

test('ids and codes are read as people type and paste them', async () => {
  const host = await server.signUp();
  const input = { ruleset: ' Classic\n', roles: CLASSIC.map((role) => `${role.toUpperCase()} `) };
  const match = await Match.dealt(server, input);
  const order = { gameId: ` ${match.id.toUpperCase()}\r\n`, ability: 'Kill ', targets: [2] };
  expect(await send(match.seat(1), 'act', order, 'id me { orders { ability } }')).toEqual({
    id: match.id,
    me: { orders: [{ ability: 'kill' }] },
  });
  expect(await send(host, 'joinGame', { gameId: await create(await server.signUp()), joinCode: 'needless' })).toEqual({
    id: expect.any(String),
  });
});

test('a message keeps its lines, with one kind of line end and no space around it', async () => {
  const match = await Match.seated(server);
  await match.say(match.seat(1), '\uFEFF one\r\n\r\n<b>два</b> 🕵️\r');
  expect(bodiesIn(await noticesOf(match.host, match.id))).toEqual(['one\n\n<b>два</b> 🕵️']);
});

describe('names at a table', () => {
  test('differ even where they only look alike, and from the moderator’s and the bots’', async () => {
    const host = await server.signUp('Anna');
    const gameId = await create(host, { moderated: true });
    for (const name of ['anna', ' ANNA ', 'Аnnа', 'Anna 2', 'Bot A', 'Zoë', 'Zoë'.normalize('NFD'), '👩‍⚕️']) {
      await send(await server.signUp(), 'joinGame', { gameId, name });
    }
    await send(host, 'addBots', { gameId, count: 1 });
    expect(await namesAt(gameId)).toEqual([
      ...['anna 2', 'ANNA 3', 'Аnnа 4', 'Anna 2 2', 'Bot A'],
      ...['Zoë', 'Zoë 2', '👩‍⚕️', 'Bot B'],
    ]);
  });

  test('differ when namesakes join together', async () => {
    const gameId = await create(await server.signUp('Ivan'));
    const guests = await Promise.all([1, 2, 3].map(() => server.signUp('Ivan')));
    await Promise.all(guests.map((guest) => send(guest, 'joinGame', { gameId })));
    expect(await namesAt(gameId)).toEqual(['Ivan', 'Ivan 2', 'Ivan 3', 'Ivan 4']);
  });

  test.each(['', ' ', '\u200B', '\u202Eanna', '\u3164', 'a\nb'])('cannot be %j', async (name) => {
    const gameId = await create(await server.signUp('Host'));
    expect(await codeOf(send(await server.signUp(), 'joinGame', { gameId, name }))).toBe('BAD_USER_INPUT');
    expect(await namesAt(gameId)).toEqual(['Host']);
  });
});

test('a lobby’s subscriptions follow a viewer who sits down, moves up and is removed', async () => {
  const [host, first, guest] = await Promise.all([server.signUp(), server.signUp(), server.signUp()]);
  const match = new Match(await create(host), host, []);
  const { id } = match;
  await match.send(first, 'joinGame');
  const socket = await guest.connect();
  const [views, notices] = [viewSubscription('me { seat }'), noticeSubscription()].map((q) => socket.run(q, { id }));
  await Promise.all([views!.next(), notices!.next()]);

  await match.send(guest, 'joinGame');
  await match.send(first, 'leaveGame');
  await match.send(host, 'removeSeat', { seat: 2 });
  await socket.roundTrip();
  expect(views!.results.map(({ game }) => game.me)).toEqual([null, { seat: 3 }, { seat: 2 }, null]);
  expect(heard(notices!)).toEqual(await noticesOf(guest, id));
  expect(await codeOf(match.send(guest, 'joinGame'))).toBe('ILLEGAL_MOVE');
});

describe('a rematch', () => {
  const TABLE = 'ruleset listed moderated arranged phase { kind } settings { maxNights } seats { name }';

  test('carries the options, the code and the present players into one new lobby, and tells the old table', async () => {
    const match = await Match.dealt(server, { joinCode: 'owl', settings: { maxNights: 7, nightSeconds: 0 } });
    expect(await codeOf(match.send(match.host, 'rematch'))).toBe('ILLEGAL_MOVE');
    await match.send(match.seat(3), 'leaveGame');
    await match.finish();
    const [{ id }, twin] = await Promise.all([match.send(match.host, 'rematch'), match.send(match.host, 'rematch')]);

    expect([twin.id, await read(match.seat(1), match.id, 'rematch')]).toEqual([id, { rematch: id }]);
    expect((await noticesOf(match.seat(1), match.id)).flatMap(({ gameId }) => gameId ?? [])).toEqual([id]);
    const stranger = await server.signUp('Stranger');
    expect(await codeOf(read(stranger, id, 'id'))).toBe('NOT_FOUND');
    expect(await read(match.seat(3), id, 'me { seat }')).toEqual({ me: null });
    expect(await read(stranger, id, TABLE, { joinCode: 'owl' })).toEqual({
      ...{ ruleset: 'classic', listed: false, moderated: true, arranged: false },
      phase: { kind: 'LOBBY' },
      settings: { maxNights: 7 },
      seats: [1, 2, 4, 5].map((seat) => ({ name: `Player ${seat}` })),
    });
  });

  test('seats the bots again, and can be repeated by a host who has since left', async () => {
    const [host, guest] = [await server.signUp('Host'), await server.signUp('Guest')];
    const match = new Match(await create(host, { joinCode: 'owl' }), host, []);
    await match.send(host, 'addBots', { count: 3 });
    await match.send(guest, 'joinGame', { joinCode: 'owl' });
    await match.send(host, 'startGame');
    await match.send(server.admin, 'endGame');
    const { id } = await match.send(host, 'rematch', { commandId: 'a' });
    expect(await namesAt(id)).toEqual(['Host', 'Guest', 'Bot A', 'Bot B', 'Bot C']);

    await match.send(host, 'leaveGame');
    expect(await match.send(host, 'rematch', { commandId: 'a' })).toEqual({ id });
  });
});
