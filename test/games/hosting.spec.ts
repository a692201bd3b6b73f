import { type Client, codeOf, until } from '../kit/index.js';
import { noticeSubscription, viewSubscription } from './documents.js';
import {
  bodiesIn,
  create,
  heard,
  liveGamesOf,
  Match,
  NO_DEADLINES,
  noticesOf,
  read,
  send,
  serverForAll,
} from './kit.js';

const server = serverForAll();

const signUpAll = (...names: string[]) => Promise.all(names.map((name) => server.signUp(name)));
const namesAt = async (by: Client, id: string) => (await read(by, id, 'seats { name }')).seats.map(({ name }) => name);

/** A subscription that has brought its first result. */
async function follow(who: Client, query: string, variables: object) {
  const socket = await who.connect();
  const run = socket.run(query, variables);
  await run.next();
  return Object.assign(run, { socket });
}

/** A lobby with no moderator, hosted by the first. */
async function seatedLobby(players: Client[], input: Record<string, unknown> = {}) {
  const match = new Match(await create(players[0]!, input), players[0]!, players);
  for (const player of players.slice(1)) await match.send(player, 'joinGame', { joinCode: input.joinCode });
  return match;
}

describe('H5: a removal', () => {
  test('by name misses nobody else, and ends the subscriptions of whoever it shuts out', async () => {
    const [host, troll, other] = (await signUpAll('Host', 'Troll', 'Other')) as [Client, Client, Client];
    const match = await seatedLobby([host, troll, other], { joinCode: 'owl' });
    const { invitation } = await read(troll, match.id, 'invitation');
    const feed = await follow(troll, noticeSubscription(), { id: match.id });
    const remove = (by = host) => codeOf(match.send(by, 'removeSeat', { seat: 2, name: ' troll ' }));
    expect([await remove(), await remove(), await remove(other)]).toEqual(['OK', 'ILLEGAL_MOVE', 'FORBIDDEN']);

    expect([await feed.outcome(), heard(feed).at(-1).change]).toEqual(['OK', 'REMOVED']);
    expect(await namesAt(host, match.id)).toEqual(['Host', 'Other']);
    for (const joinCode of ['owl', invitation])
      expect(await codeOf(read(troll, match.id, 'id', { joinCode }))).toBe('NOT_FOUND');
  });

  test('of two namesakes can be undone for either', async () => {
    const [host, first, second] = (await signUpAll('Host', 'Sam', 'Sam')) as [Client, Client, Client];
    const match = await seatedLobby([host]);
    for (const sam of [first, second]) {
      await match.send(sam, 'joinGame');
      await match.send(host, 'removeSeat', { seat: 2 });
    }
    expect(await read(host, match.id, 'barred')).toEqual({ barred: ['Sam', 'Sam 2'] });
    await match.send(host, 'readmit', { name: 'Sam 2' });
    expect([await codeOf(match.send(first, 'joinGame')), await codeOf(match.send(second, 'joinGame'))]).toEqual([
      'ILLEGAL_MOVE',
      'OK',
    ]);
  });

  test('H12: in an anonymous game, shows a seated host no real name, and lets it try none', async () => {
    const [host, guest] = (await signUpAll('Host', 'Guest')) as [Client, Client];
    const match = await seatedLobby([host, guest], { settings: { anonymous: true } });
    const { seats } = await read(host, match.id, 'seats { name ru: persona(lang: RU) }');
    expect(await codeOf(match.send(host, 'removeSeat', { seat: 2, name: 'Guest' }))).toBe('ILLEGAL_MOVE');
    const view = await match.send(
      host,
      'removeSeat',
      { seat: 2, name: seats[1].ru },
      'barred hostName notices { text(lang: RU) }',
    );
    expect(view).toMatchObject({ barred: [seats[1].name], hostName: seats[0].name });
    expect(view.notices[1].text).toBe(`${seats[1].ru} садится за стол.`);
    expect(await read(server.admin, match.id, 'hostName seats { name }')).toEqual({
      hostName: 'Host',
      seats: [{ name: 'Host' }],
    });
  });
});

test("an invitation opens its private game like the join code, and only the game's own people are given it", async () => {
  const [match, other] = [
    await Match.seated(server, { joinCode: 'owl' }),
    await Match.seated(server, { joinCode: 'owl' }),
  ];
  const stranger = await server.signUp();
  const { invitation } = await read(match.seat(2), match.id, 'invitation');
  expect(await read(match.host, match.id, 'invitation')).toEqual({ invitation });
  const joinCode = ` ${invitation.toUpperCase()}\n`;
  expect(await read(stranger, match.id, 'invitation listed', { joinCode })).toEqual({
    invitation: null,
    listed: false,
  });
  expect(await codeOf(read(stranger, other.id, 'id', { joinCode }))).toBe('NOT_FOUND');
});

test('H4 H12: a rematch keeps room for those who began, and no bot that took over comes back', async () => {
  const players = await signUpAll('Ann', 'Ben', 'Cy', 'Di');
  const settings = { ...NO_DEADLINES, anonymous: true };
  const match = await seatedLobby(players, { settings, joinCode: 'owl' });
  await match.send(match.host, 'addBots', { count: 1 });
  await match.send(match.host, 'startGame');
  await match.send(match.seat(4), 'leaveGame');
  await match.send(match.host, 'handSeat', { seat: 4 });
  await match.send(server.admin, 'endGame');

  const { id, ...lobby } = await match.send(match.seat(3), 'rematch', {}, 'id isHost seats { bot }');
  expect(lobby).toEqual({ isHost: true, seats: [false, false, false, true].map((bot) => ({ bot })) });
  await send(match.seat(4), 'joinGame', { gameId: id });
  expect((await namesAt(server.admin, id)).toSorted()).toEqual(['Ann', 'Ben', 'Bot A', 'Cy', 'Di']);
});

describe('a handover', () => {
  test('T14: completes a subscription that resumes from before it, on either side, and takes the cursors of the new list', async () => {
    const match = await Match.dealt(server);
    const [{ id }, leaver, heir] = [match, match.seat(1), await server.signUp('Heir')];
    const before = await Promise.all([leaver, heir].map(async (who) => (await read(who, id, 'cursor')).cursor));
    await match.send(match.host, 'handSeat', { seat: 1, accountId: heir.id });
    await match.say(match.host, 'Welcome');

    const resume = async (who: Client, after: string) => (await who.connect()).run(noticeSubscription(), { id, after });
    for (const [i, who] of [leaver, heir].entries()) {
      const run = await resume(who, before[i]);
      expect([await run.outcome(), run.results]).toEqual(['OK', []]);
    }
    const notices = await noticesOf(heir, id);
    for (const from of [notices.findIndex((notice) => !notice.public), notices.length - 2]) {
      expect((await (await resume(heir, notices[from].cursor)).next()).notices).toEqual(notices.slice(from + 1));
    }
  });

  test('H4: of the office ends all that the old moderator was reading by it', async () => {
    const match = await Match.dealt(server);
    const [{ id, host }, heir] = [match, await server.signUp('Heir')];
    const feeds = await Promise.all([
      follow(host, noticeSubscription(), { id }),
      follow(host, noticeSubscription(), { id, seat: 1 }),
      follow(host, viewSubscription('cursor'), { id, seat: 1 }),
      follow(host, 'subscription ($id: ID!) { dispatches(gameId: $id) { cursor } }', { id }),
    ]);
    await match.send(host, 'handOffice', { accountId: heir.id });
    await match.say(match.seat(1), 'A secret', { channel: 'MAFIA' });
    for (const feed of feeds) expect([await feed.outcome(), feed.results.length]).toEqual(['OK', 1]);
  });
});

describe('an erasure', () => {
  const erase = (who: Client) => who.request('mutation { deleteAccount }');

  test('is told to an open client, whose notices then read without the texts, at the same cursors', async () => {
    const match = await Match.dealt(server, { settings: { ...NO_DEADLINES, wills: true } });
    const [{ id }, gone, reader] = [match, match.seat(4), match.seat(2)];
    await match.send(gone, 'writeWill', { text: 'Last words' });
    await match.send(match.host, 'moderate', { seat: 4, ruling: 'REMOVE' });
    await match.advance();
    const feed = await follow(reader, noticeSubscription(), { id });
    const before = heard(feed);
    expect(JSON.stringify(before)).toMatch(/Last words/);

    await erase(gone);
    const { notices } = await feed.next();
    expect(notices).toMatchObject([{ change: 'ERASED', names: expect.arrayContaining(['[erased]']) }]);
    const after = await noticesOf(reader, id);
    expect(after.map(({ cursor }) => cursor)).toEqual([...before, ...notices].map(({ cursor }) => cursor));
    expect(JSON.stringify(after)).not.toMatch(/Last words|Player 4/);
  });

  test('of a former moderator reaches a client that was away, once, and takes its reasons out of the audit', async () => {
    const match = await Match.dealt(server);
    const [{ id, host }, heir] = [match, await server.signUp('Heir')];
    await match.send(host, 'moderate', { seat: 2, ruling: 'SPARE', reason: 'My reason' });
    await match.send(host, 'handOffice', { accountId: heir.id });
    const { cursor } = await read(match.seat(1), id, 'cursor');
    await until(() => (liveGamesOf(server).sweep(Date.now()), !liveGamesOf(server).get(id).chronicle.exists));
    await erase(host);

    const feed = await follow(match.seat(1), noticeSubscription(), { id, after: cursor });
    await match.say(heir, 'Carry on');
    await feed.socket.roundTrip();
    expect([heard(feed).map(({ change }) => change), bodiesIn(heard(feed))]).toEqual([
      ['ERASED', undefined],
      ['Carry on'],
    ]);
    expect(await read(heir, id, 'rulings { reason }')).toEqual({ rulings: [{ reason: '[erased]' }] });
    const { audit } = await heir.request('query ($id: ID!) { audit(gameId: $id) { steps { text } } }', { id });
    expect(JSON.stringify(audit)).toMatch(/reason: “\[erased\]”/);
  });
});

test("H8 T6: the moderator's view follows rulings and readiness by night, and nobody else's moves", async () => {
  const match = await Match.dealt(server);
  const query = viewSubscription('waitingFor rulings { seat ruling }');
  const [desk, player] = [
    await follow(match.host, query, { id: match.id }),
    await follow(match.seat(1), query, { id: match.id }),
  ];
  await match.send(match.seat(2), 'ready');
  await match.send(match.seat(3), 'act', { ability: 'heal', targets: [1] });
  await match.send(match.host, 'moderate', { seat: 3, ruling: 'BLOCK' });
  await Promise.all([desk.socket.roundTrip(), player.socket.roundTrip()]);
  expect(desk.results.map(({ game }) => game)).toEqual([
    { waitingFor: [1, 2, 3, 4, 5], rulings: [] },
    { waitingFor: [1, 3, 4, 5], rulings: [] },
    { waitingFor: [1, 3, 4, 5], rulings: [{ seat: 3, ruling: 'BLOCK' }] },
  ]);
  expect(player.results).toEqual([{ game: { waitingFor: null, rulings: null } }]);
});

test('powers say what a moderator, a seated host and a player may do', async () => {
  const fields = `powers { rematch pause resume clearDeadline handOffice endGame readmit removeSeat handSeat mute actFor
    setDeadline { latest } takeHostFrom rulings { ruling seats } }`;
  const held = async (who: Client, { id }: Match) =>
    Object.fromEntries(
      Object.entries((await read(who, id, fields)).powers).filter(([, power]) => power && String(power) !== ''),
    );
  const [range, time] = [{ latest: expect.any(String) }, expect.any(String)];

  const match = await Match.dealt(server);
  await match.send(match.host, 'moderate', { seat: 5, ruling: 'REMOVE' });
  await match.advance();
  await match.send(match.host, 'moderate', { seat: 4, ruling: 'SPARE' });
  const living = [1, 2, 3, 4];
  expect([await held(match.host, match), await held(match.seat(1), match)]).toEqual([
    {
      ...{ pause: true, handOffice: true, endGame: true, setDeadline: range },
      ...{ handSeat: living, mute: [...living, 5], actFor: living },
      rulings: [
        { ruling: 'REMOVE', seats: living },
        { ruling: 'SPARE', seats: [1, 2, 3] },
        { ruling: 'BLOCK', seats: living },
        { ruling: 'REVIVE', seats: [5] },
      ],
    },
    {},
  ]);

  const seated = await seatedLobby(match.players);
  expect(await held(seated.host, seated)).toEqual({ removeSeat: [1, 2, 3, 4, 5] });
  await seated.send(seated.host, 'startGame');
  await seated.send(seated.host, 'pause');
  expect([await held(seated.host, seated), await held(seated.seat(2), seated)]).toEqual([
    { resume: true, setDeadline: range },
    { resume: true, takeHostFrom: time },
  ]);
  await seated.send(server.admin, 'endGame');
  expect([await held(seated.seat(2), seated), await read(match.host, seated.id, fields)]).toEqual([
    { rematch: true },
    { powers: null },
  ]);
});

test('H6: a suspended account leaves its games, and cannot be handed a seat', async () => {
  const [match, other] = [await Match.dealt(server), await Match.dealt(server)];
  const { id } = match.seat(2);
  await server.admin.request('mutation ($id: ID!) { suspendAccount(id: $id) { id } }', { id });
  expect((await read(match.host, match.id, 'seats { present account }')).seats[1]).toEqual({
    present: false,
    account: id,
  });
  expect(await codeOf(other.send(other.host, 'handSeat', { seat: 1, accountId: id }))).toBe('BAD_USER_INPUT');
});

test('H1: a schedule is taken as people type it, and a fault in it is named', async () => {
  const host = await server.signUp();
  const open = (schedule: object) =>
    send(
      host,
      'createGame',
      { ruleset: 'classic', settings: { schedule: { timeZone: 'UTC', dawn: '9:00', dusk: '21:00', ...schedule } } },
      'settings { endEarly schedule { timeZone dawn dusk weekdays } }',
    );
  expect((await open({ timeZone: ' europe/moscow ', dusk: ' 21:30 ', weekdays: [7, 1, 7] })).settings).toEqual({
    endEarly: false,
    schedule: { timeZone: 'europe/moscow', dawn: '09:00', dusk: '21:30', weekdays: [1, 7] },
  });
  await expect(open({ timeZone: 'Mars/Base' })).rejects.toThrow('There is no time zone "Mars/Base"');
  await expect(open({ dawn: '24:00' })).rejects.toThrow('"24:00" is no time of day');
  await expect(open({ weekdays: [] })).rejects.toThrow('Give at least one weekday');
});
