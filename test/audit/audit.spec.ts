import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesetOf } from '#domain';
import { type EventStore, openStore } from '#event-store';
import { canonicalJson, link, storedDefinition } from '#record';
import { cliIn } from '../kit/cli.js';
import { ADMIN_TOKEN, type Client, codeOf, startTestServer, type TestServer } from '../kit/index.js';
import { openLobby, send, viewOf } from '../lists/kit.js';
import { freshFolder } from '../store/kit.js';

const AUDIT =
  'query ($id: ID!, $phase: Int) { audit(gameId: $id) { seed salt log steps(phase: $phase) { phase rule text } } }';
const JOIN_CODE = 'open sesame';
const SEED = 'a seed to keep quiet';

let server: TestServer;
let store: EventStore;
let moderator: Client;
let players: Client[];
const folder = freshFolder();

beforeAll(async () => {
  mkdirSync(folder);
  store = await openStore({ dataDir: freshFolder() });
  server = await startTestServer({ store });
  moderator = await server.signUp('Moderator');
  players = await Promise.all(['Ann', 'Борис', 'Cy', 'Di'].map((name) => server.signUp(name)));
});
afterAll(() => server.close());

async function startGame(input = {}) {
  const gameId = await openLobby(
    moderator,
    { moderated: true, roles: ['boss', 'doctor', 'civilian', 'civilian'], ...input },
    players,
  );
  await send(moderator, 'startGame', { gameId });
  return gameId;
}

const audit = async (client: Client, id: string, phase?: number) => (await client.request(AUDIT, { id, phase })).audit;

const lichina = cliIn(folder);

describe('audit', () => {
  test("T19: the admin's read of a running game is recorded first, once a phase, and tells nobody", async () => {
    const gameId = await startGame();
    const looks = async (client: Client) =>
      (await audit(client, gameId)).steps
        .filter(({ rule }: { rule: string }) => rule === 'T19')
        .map(({ phase }: { phase: number }) => phase);
    const before = await viewOf(moderator, gameId, 'cursor');
    expect(await looks(moderator)).toEqual([]);
    expect([await looks(server.admin), await looks(server.admin)]).toEqual([[1], [1]]);
    expect(await viewOf(moderator, gameId, 'cursor')).toEqual(before);

    await send(moderator, 'advancePhase', { gameId });
    expect(await looks(server.admin)).toEqual([1, 2]);
    await send(server.admin, 'endGame', { gameId });
    expect([await looks(server.admin), await looks(players[0]!)]).toEqual([
      [1, 2, 2],
      [1, 2, 2],
    ]);
  });

  test('a running game shows its steps to the moderator and the admin, and its seed and salt to nobody', async () => {
    const gameId = await startGame({ seed: SEED });
    await send(moderator, 'advancePhase', { gameId });
    const running = [await audit(moderator, gameId), await audit(server.admin, gameId)];
    expect(await codeOf(audit(players[0]!, gameId))).toBe('FORBIDDEN');
    for (const phase of [-1, 3]) expect(await codeOf(audit(moderator, gameId, phase))).toBe('BAD_USER_INPUT');

    await send(server.admin, 'endGame', { gameId });
    const { seed, salt } = await audit(players[0]!, gameId);
    expect(seed).toBe(SEED);
    for (const shown of running) {
      expect(shown).toMatchObject({
        seed: null,
        salt: null,
        log: null,
        steps: expect.arrayContaining([expect.anything()]),
      });
      expect(JSON.stringify(shown)).not.toMatch(new RegExp(`${seed}|${salt}`));
    }
  });
});

describe('the command line', () => {
  let gameId: string;
  let log: string;
  let commitment: string;
  let seals: string[];
  const fails = (message: string) => ({ code: 1, out: '', err: `lichina: ${message}\n` });

  beforeAll(async () => {
    gameId = await startGame({ fixedDeal: true, joinCode: JOIN_CODE });
    await send(players[0]!, 'say', { gameId, channel: 'MAFIA', text: 'the last\n\u001b[2Jseat\u202e' });
    await send(players[0]!, 'act', { gameId, ability: 'kill', targets: [4] });
    await send(moderator, 'advancePhase', { gameId });
    await send(server.admin, 'endGame', { gameId });
    const view = await viewOf(
      players[1]!,
      gameId,
      'commitment notices { ... on PhaseBegan { seal } ... on GameEnded { seal } }',
    );
    commitment = view.commitment;
    seals = view.notices.flatMap(({ seal }: { seal?: string }) => seal ?? []);
    ({ log } = await audit(moderator, gameId));
    writeFileSync(join(folder, 'game.jsonl'), log);
  });

  test('export fetches a log, with a token or with none', async () => {
    const origin = new URL(server.url).origin;
    expect(await lichina('export', gameId, '--url', origin, '--join-code', JOIN_CODE)).toEqual({
      code: 0,
      out: log,
      err: '',
    });
    expect(
      await lichina('export', gameId, '--url', server.url, '--token', players[0]!.token!, '-o', 'out.jsonl'),
    ).toEqual({ code: 0, out: '', err: '' });
    expect(readFileSync(join(folder, 'out.jsonl'), 'utf8')).toBe(log);
  });

  test('export says why it cannot, and takes no look at a running game', async () => {
    const running = await startGame();
    expect(await lichina('export', gameId, '--url', server.url)).toEqual(
      fails('There is no such game, or it needs a join code.'),
    );
    for (const as of [
      ['--token', ADMIN_TOKEN],
      ['--join-code', JOIN_CODE],
    ])
      expect(await lichina('export', running, '--url', server.url, ...as)).toEqual(
        fails('The game has not ended, and has no log until it does.'),
      );
    expect((await audit(moderator, running, 1)).steps).toEqual([]);
  });

  test('export with no token stores nothing, and is refused where guests are', async () => {
    const before = await store.head();
    expect((await lichina('export', gameId, '--url', server.url, '--join-code', JOIN_CODE)).out).toBe(log);
    expect(await store.head()).toBe(before);

    const provider = {
      LICHINA_OIDC_ISSUER: 'https://id.example',
      LICHINA_OIDC_AUDIENCE: 'lichina',
      LICHINA_OIDC_JWKS_URL: `${server.url}/keys`,
    };
    const closed = await startTestServer({ env: { LICHINA_GUESTS: '0', ...provider } });
    expect(await lichina('export', gameId, '--url', closed.url).finally(() => closed.close())).toEqual(
      fails('This server admits no guests: read the audit with a token.'),
    );
  });

  test('verify accepts the commitment and the seals that a player kept, and no others', async () => {
    const lines = log.trimEnd().split('\n').length;
    const { code, out } = await lichina(
      'verify',
      'game.jsonl',
      '--commitment',
      commitment,
      ...seals.flatMap((seal) => ['--seal', ` ${seal.toUpperCase()}`]),
    );
    expect([code, out.split('\n')]).toEqual([
      0,
      [
        `Game ${gameId}, classic, rules version 1`,
        `ok       hash chain: ${lines} events`,
        `ok       commitment: ${commitment}`,
        'ok       draws: 1',
        'ok       outcomes: 10 commands decided again',
        'ok       texts: 6 readable, 0 erased',
        `ok       seals: 3 given, which vouch for the log through line ${lines}`,
        `Rules: the built-in classic, definition ${storedDefinition(rulesetOf('classic')).hash}.`,
        'This game is arranged: its moderator fixed the deal or chose the seed.',
        'Verified.',
        '',
      ],
    ]);
    expect(await lichina('verify', 'game.jsonl', '--seal', seals[0]!, '--seal', commitment)).toEqual(
      fails(`the seal ${commitment} is not in the log: it is of another game, or the record was rewritten`),
    );
    expect(await lichina('verify', 'game.jsonl', '--commitment', seals[0]!)).toEqual(
      fails(`the log has another commitment, ${commitment}: it is of another game, or the seed was swapped`),
    );
  });

  test('verify reads UTF-16 and names the line at fault, and a log cannot ask to be trusted', async () => {
    const verified = (content: string | Buffer) => (
      writeFileSync(join(folder, 'saved'), content),
      lichina('verify', 'saved')
    );
    expect(await verified(Buffer.from(`\uFEFF${log.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(
      await verified(log),
    );
    expect(await verified(log.replace('Борис', 'Boris'))).toEqual(
      fails('saved, line 3: a name, message or note was changed'),
    );
    expect(await lichina('verify', 'missing')).toEqual(fails('missing: there is no such file'));

    let head = '';
    const lines = log
      .replace('"rulesVersion":1', '"rulesVersion":99')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const forged = lines.map((line) =>
      JSON.stringify({ ...line, hash: (head = link(head, canonicalJson(line.entry))) }),
    );
    const refused = {
      code: 1,
      out: '',
      err: expect.stringContaining('line 1: the outcome is not what the rules give'),
    };
    expect([await verified(forged.join('\n')), await lichina('replay', 'saved')]).toEqual([refused, refused]);
    expect(await verified(Buffer.from(log.replace('Борис', '\xc1\xee\xf0\xe8\xf1'), 'latin1'))).toEqual(
      fails('saved: it is not UTF-8 text, nor UTF-16 with a byte-order mark'),
    );
  });

  test.each(['1e1', '0x9'])('%s is no seat', async (seat) => {
    expect(await lichina('replay', 'game.jsonl', '--seat', seat)).toMatchObject({
      code: 1,
      err: expect.stringContaining('It must be a whole number from 1.'),
    });
  });

  test("replay prints a seat's notices, or every step and message, as plain text", async () => {
    const linesOf = async (...args: string[]) =>
      (await lichina('replay', 'game.jsonl', ...args)).out
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    const { notices } = await viewOf(players[1]!, gameId, 'notices { text(lang: RU) }');
    expect(await linesOf('--seat', '2', '--lang', 'ru')).toEqual(notices.map(({ text }: { text: string }) => text));

    const story = await linesOf();
    const { steps } = await audit(moderator, gameId);
    expect(story.filter((line) => line.endsWith(']'))).toEqual(
      steps.map(({ rule, text }: Record<string, string>) => `${text} [${rule}]`),
    );
    expect(story.filter((line) => line.includes('the last'))).toEqual([
      'Ann, to the Mafia: \u2068the last ⏎  [2Jseat\u2069',
    ]);
    expect(story.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(await lichina('replay', 'game.jsonl', '--seat', '5')).toEqual(
      fails('the game has 4 seats, so there is no seat 5'),
    );
  });
});
