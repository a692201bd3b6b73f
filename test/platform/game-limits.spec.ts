import { setTimeout } from 'node:timers/promises';
import { publish } from '../catalogue/kit.js';
import { codeOf, signUp, until, Client } from '../kit/index.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { command, seatTable } from './tables.js';
import { inTurn, only } from './helpers.js';
import { from, limitedServer } from './limited.js';

let standIn: StandIn;
beforeAll(async () => (standIn = await StandIn.start()));
afterAll(() => standIn.stop());

const HELLO = { channel: 'PUBLIC', text: 'hello' };
const LOBBY = { ruleset: 'classic' };
const GAME = 'query ($id: ID!, $joinCode: String) { game(id: $id, joinCode: $joinCode) { id } }';
const look = (client: Client, id: string, joinCode?: string) => codeOf(client.request(GAME, { id, joinCode }));

// On a shared store a refused command is decided twice, and must still be counted once.
describe.each(['SQLite', 'EventStoreDB'])('on %s', (store) => {
  const limited = limitedServer(() => ({ EVENTSTORE_URL: store === 'SQLite' ? '' : standIn.url }));

  test('a seat past its limit can still get ready and leave, and the next phase starts afresh', async () => {
    const { moderator, players, send } = await seatTable(
      limited({ rates: { commandsPerSeatAndPhase: only(2) } }),
      'classic',
    );
    const [boss, other] = players as [Client, Client];
    await send(moderator, 'advancePhase');
    const socket = await boss.connect();
    const vote = (client: Pick<Client, 'request'>, input = {}) => codeOf(send(client, 'vote', { target: 3, ...input }));

    expect(await inTurn(3, () => codeOf(send(boss, 'say', HELLO)))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
    expect([
      await vote(boss, { target: 99 }),
      await vote(boss, { commandId: 'c' }),
      await vote(socket, { target: null }),
    ]).toEqual(['ILLEGAL_MOVE', 'OK', 'OK']);
    expect([
      await vote(boss),
      await vote(socket),
      await vote(boss, { commandId: 'c' }),
      await vote(other, { target: null }),
    ]).toEqual(['RATE_LIMITED', 'RATE_LIMITED', 'OK', 'OK']);
    expect(await inTurn(2, () => codeOf(send(boss, 'ready')))).toEqual(['OK', 'RATE_LIMITED']);
    expect(await codeOf(send(boss, 'ready', { ready: false }))).toBe('RATE_LIMITED');
    expect(await codeOf(send(boss, 'leaveGame'))).toBe('OK');

    await inTurn(3, () => codeOf(send(moderator, 'say', HELLO)));
    await send(moderator, 'advancePhase');
    expect(await codeOf(send(boss, 'joinGame'))).toBe('OK');
  });

  test('what others do by night changes nothing in a seat’s refusals', async () => {
    const server = limited({ rates: { commandsPerSeatAndPhase: only(3) } });
    const outcomes = [];
    for (const plots of [0, 5]) {
      const { players, send } = await seatTable(server, 'classic');
      await inTurn(plots, () => codeOf(send(players[0]!, 'act', { ability: 'kill', targets: [3] })));
      outcomes.push(await inTurn(4, () => codeOf(send(players[2]!, 'act', { ability: 'heal', targets: [4] }))));
    }
    expect(outcomes).toEqual(Array(2).fill(['OK', 'OK', 'OK', 'RATE_LIMITED']));
  });

  test('commands sent all at once are held to the account’s rate, which stops neither readiness nor the host', async () => {
    const { moderator, players, send } = await seatTable(
      limited({ rates: { commandsPerAccount: only(4) } }),
      'classic',
    );
    const doctor = players[2]!;
    const heal = (target: number) => codeOf(send(doctor, 'act', { ability: 'heal', targets: [target] }));
    // Joining was the first, and a refused command is the second.
    expect(await heal(99)).toBe('ILLEGAL_MOVE');
    expect((await Promise.all([4, 4, 4, 4].map(heal))).sort()).toEqual(['OK', 'OK', 'RATE_LIMITED', 'RATE_LIMITED']);
    await inTurn(5, () => codeOf(send(moderator, 'say', HELLO)));
    expect([await codeOf(send(doctor, 'ready')), await codeOf(send(moderator, 'advancePhase'))]).toEqual(['OK', 'OK']);
  });

  test('wrong join codes are counted by account and by address, for real and made-up games alike', async () => {
    const server = limited({ rates: { guessesPerAccount: only(2), guessesPerAddress: only(3) } });
    const [host, eve, mal] = [await server.signUp(), await server.signUp(), await server.signUp()];
    const far = await signUp(server.url, 'Far', from(1));
    const { id } = await command(host, 'createGame', { ...LOBBY, joinCode: 'sesame' });
    const listed = await command(host, 'createGame', LOBBY);
    const madeUp = '0'.repeat(id.length);

    expect(await inTurn(4, () => look(eve, id, 'sesame'))).toEqual(Array(4).fill('OK'));
    expect([
      await codeOf(command(eve, 'joinGame', { gameId: id, joinCode: 'a' })),
      await look(eve, madeUp, 'b'),
    ]).toEqual(['NOT_FOUND', 'NOT_FOUND']);
    expect([await look(eve, id, 'c'), await look(eve, madeUp, 'c'), await look(eve, id, 'sesame')]).toEqual(
      Array(3).fill('RATE_LIMITED'),
    );
    expect(await inTurn(2, () => look(mal, id, 'd'))).toEqual(['NOT_FOUND', 'RATE_LIMITED']);
    expect([await look(host, id, 'sesame'), await look(eve, listed.id, 'any'), await look(far, id, 'sesame')]).toEqual(
      Array(3).fill('OK'),
    );
  });

  test('open games are counted, made or joined, and one that is left or over frees its place', async () => {
    const server = limited({ counts: { openGamesPerAccount: 2 } });
    const [ann, ben] = [await server.signUp(), await server.signUp()];
    const theirs = { gameId: (await command(ben, 'createGame', LOBBY)).id };
    const create = (input = {}) => codeOf(command(ann, 'createGame', { ...LOBBY, ...input }));
    expect(await create({ ruleset: 'chess' })).toBe('BAD_USER_INPUT');
    const first = await command(ann, 'createGame', { ...LOBBY, commandId: 'first' });
    expect((await Promise.all([create(), create(), create()])).sort()).toEqual(['OK', 'RATE_LIMITED', 'RATE_LIMITED']);
    expect([await create({ commandId: 'first' }), await codeOf(command(ann, 'joinGame', theirs))]).toEqual([
      'OK',
      'RATE_LIMITED',
    ]);

    await command(ann, 'leaveGame', { gameId: first.id });
    expect([await codeOf(command(ann, 'joinGame', theirs)), await create()]).toEqual(['OK', 'RATE_LIMITED']);
    await command(ann, 'leaveGame', theirs);
    expect(await create()).toBe('OK');
  });

  test('a seat past its phase’s limit is told a time after which it may go on', async () => {
    const host = await limited({ rates: { commandsPerSeatAndPhase: { burst: 1, perMinute: 200 } } }).signUp();
    const { id: gameId } = await command(host, 'createGame', LOBBY);
    const say = () => command(host, 'say', { gameId, ...HELLO });
    const { extensions } = await until(() =>
      say().then(
        () => undefined,
        (refusal) => refusal,
      ),
    );
    await setTimeout(extensions.retryAfterMs + 1);
    expect([extensions.reason, await codeOf(say())]).toEqual(['limits.commandsPerSeatAndPhase', 'OK']);
  });

  test('an address’s bytes run out, which costs neither the writer nor a neighbour an order', async () => {
    const server = limited({ rates: { ownWrites: only(3000), writesPerAddress: only(5000) } });
    const { players, send } = await seatTable(server, 'classic');
    const [boss, doctor] = [players[0]!, players[2]!];
    const plot = () => codeOf(send(boss, 'say', { channel: 'MAFIA', text: 'я'.repeat(1000) }));
    expect(await inTurn(4, plot)).toEqual(['OK', 'OK', 'OK', 'RATE_LIMITED']);
    const others = [
      send(boss, 'act', { ability: 'kill', targets: [3] }),
      send(doctor, 'act', { ability: 'heal', targets: [3] }),
    ];
    expect(await Promise.all(others.map(codeOf))).toEqual(['OK', 'OK']);
  });

  test('an audit is paid for before it is read, and once for all who ask', async () => {
    const server = limited({ rates: { ownWork: only(0.5) } });
    const { id, moderator, send } = await seatTable(server, 'classic');
    await Promise.all(Array.from({ length: 100 }, () => send(moderator, 'say', HELLO)));
    const AUDIT = 'query ($id: ID!) { audit(gameId: $id) { seed } }';
    const audit = (client: Client, gameId = id) => codeOf(client.request(AUDIT, { id: gameId }));
    await audit(moderator, 'compiled beforehand');

    // Each query costs 1, and reading this record more than 2.
    limited({ rates: { ownWork: only(0.5), workPerAddress: only(4) } });
    const [spent, first, later] = [1, 2, 3].map((host) => new Client(server.url, moderator.token, from(host)));
    await inTurn(2, () => audit(spent!, 'none'));
    expect([await audit(spent!), await audit(first!)]).toEqual(['RATE_LIMITED', 'OK']);
    expect(await inTurn(4, () => audit(later!))).toEqual(['OK', 'OK', 'OK', 'OK']);
  });

  test('new games are counted by account and by address', async () => {
    const server = limited({ rates: { gamesPerAccount: only(2), gamesPerAddress: only(3) } });
    const [ann, ben] = [await server.signUp(), await server.signUp()];
    expect(await inTurn(3, () => codeOf(command(ann, 'createGame', LOBBY)))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
    expect(await inTurn(2, () => codeOf(command(ben, 'createGame', LOBBY)))).toEqual(['OK', 'RATE_LIMITED']);
  });

  test('one account’s games by published rules leave some to its neighbours, and cost nobody a built-in one', async () => {
    const server = limited({ rates: { publishedGamesPerAccount: only(2), publishedGamesPerAddress: only(3) } });
    const [ann, ben] = [await server.signUp(), await server.signUp()];
    const own = { ruleset: await publish(ann, 'extends: classic') };
    expect(await inTurn(3, () => codeOf(command(ann, 'createGame', own)))).toEqual(['OK', 'OK', 'RATE_LIMITED']);
    expect(await inTurn(2, () => codeOf(command(ben, 'createGame', own)))).toEqual(['OK', 'RATE_LIMITED']);
    expect(await codeOf(command(ann, 'createGame', LOBBY))).toBe('OK');
  });
});
