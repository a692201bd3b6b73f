/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { isMember, roleOf, rulesetOf } from '#domain';
import { type EventStore, openStore } from '#event-store';
import { Waker } from '../../apps/api/src/lists/waker.js';
import { Dice } from '../kit/dice.js';
import { codeOf, startTestServer, type TestServer } from '../kit/index.js';
import { freshFolder } from '../store/kit.js';
import { StandIn } from '../store/stand-in/server.mjs';
import { listAll, put, type Recorded, recordedGame, settled } from './kit.js';

const GAMES = 36;
const LOCK = { salt: 'salt', hash: 'hash' };
const START = Date.now();
const iso = (time: number | null | undefined) => (time == null ? null : new Date(time).toISOString());

/** Some in their lobbies, some running and most over; pairs of them are created in the same instant. */
const games: Recorded[] = Array.from({ length: GAMES }, (_, seed) =>
  recordedGame(seed % 2 ? 'noir' : 'classic', seed, START + 1000 * Math.floor(seed / 2), {
    seats: 7 + (seed % 3),
    joinCode: seed % 5 === 0 ? LOCK : null,
    ...(seed % 7 === 0 && { moderated: true, seedChosen: true }),
    until: ({ decisions }) => seed % 3 === 0 && decisions.length > seed,
  }),
).sort((a, b) => b.game.header.createdAt - a.game.header.createdAt || (a.game.header.id < b.game.header.id ? 1 : -1));

const eventsOf = ({ chapters }: Recorded) => chapters.flatMap(({ events }) => events);
const endOf = (record: Recorded) => record.chapters.find(({ events }) => events.at(-1)!.type === 'GameEnded');

function summary(record: Recorded) {
  const { header, phase, seats, host, ending } = record.game;
  const { id, ruleset, moderated, arranged, listed, maxSeats } = header;
  return {
    ...{ id, ruleset, moderated, arranged, listed, maxSeats, createdAt: iso(header.createdAt) },
    hostName: record.texts.get(host.name)!.text,
    seatsTaken: seats.length,
    bots: seats.filter(({ account }) => account === null).length,
    outcome: ending?.outcome ?? null,
    endedAt: iso(endOf(record)?.at),
    phase: { ...phase, endsAt: iso(phase.endsAt) },
  };
}

/** Counted afresh from every event of every game. */
function statistics(ruleset: string, { seats, arranged = true, bots = true, abandoned = true }: any) {
  const tables: Record<string, Map<string, [number, number]>> = {
    role: new Map(),
    faction: new Map(),
    ability: new Map(),
    outcome: new Map(),
  };
  const add = (table: string, code: string, a: number, b: number) => {
    const [sumA, sumB] = tables[table]!.get(code) ?? [0, 0];
    tables[table]!.set(code, [sumA + a, sumB + b]);
  };
  for (const record of games) {
    const { header, ending, seats: table } = record.game;
    const events = eventsOf(record);
    const dealt = events.find((event) => event.type === 'RolesDealt')?.roles;
    if (!ending || !dealt || header.ruleset !== ruleset || (seats && seats !== dealt.length)) continue;
    if ((!arranged && header.arranged) || (!abandoned && ending.outcome === 'ABANDONED')) continue;
    if (!bots && table.some(({ account }) => account === null)) continue;
    const factions = [...table.map(({ role }) => role), ...dealt].map(
      (role) => roleOf(rulesetOf(ruleset), role).faction,
    );
    const uses = events.flatMap((event) => (event.type === 'AbilityUsed' ? [event.order.ability] : []));
    dealt.forEach((role, i) => add('role', role, 1, Number(ending.winners.includes(i + 1))));
    for (const faction of new Set(factions))
      add('faction', faction, 1, Number(ending.winners.some((seat) => factions[seat - 1] === faction)));
    for (const ability of new Set(uses)) add('ability', ability, uses.filter((used) => used === ability).length, 1);
    add('outcome', ending.outcome, 1, events.filter(({ type }) => type === 'PhaseBegan').length);
  }
  const rows = (table: Map<string, number[]>) =>
    [...table.keys()].sort().map((code) => ({ code, a: table.get(code)![0], b: table.get(code)![1] }));
  return Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, rows(table)]));
}

const SCOPE = '(ruleset: $ruleset, seats: $seats, arranged: $arranged, bots: $bots, abandoned: $abandoned)';
const STATISTICS = `query ($ruleset: ID!, $seats: Int, $arranged: Boolean, $bots: Boolean, $abandoned: Boolean) { admin {
  role: roleStats${SCOPE} { code: role a: played b: won } faction: factionStats${SCOPE} { code: faction a: played b: won }
  ability: abilityStats${SCOPE} { code: ability a: uses b: games } outcome: outcomeStats${SCOPE} { code: outcome a: games b: phases } } }`;
const SCOPES = [
  {},
  { seats: 8 },
  { arranged: false },
  { bots: false },
  { abandoned: false },
  { arranged: false, bots: false },
];
const REBUILD = 'mutation ($name: ID!) { rebuildProjection(name: $name) { name } }';

describe.each(['sqlite', 'eventstoredb'])('the projections on %s', (kind) => {
  let standIn: StandIn | undefined;
  let store: EventStore;
  let server: TestServer;

  async function expectAllTrue() {
    await settled(server.admin);
    expect(await listAll(server.admin, null, { admin: true })).toEqual(games.map(summary));
    for (const ruleset of ['noir', 'classic']) {
      for (const scope of SCOPES) {
        expect((await server.admin.request(STATISTICS, { ruleset, ...scope })).admin).toEqual(
          statistics(ruleset, scope),
        );
      }
    }
  }

  beforeAll(async () => {
    standIn = kind === 'sqlite' ? undefined : await StandIn.start();
    store = await openStore({ dataDir: freshFolder(), eventStoreUrl: standIn?.url });
    server = await startTestServer({ store });
    // Or the bots of the running games would play on.
    await server.app.get(Waker).onModuleDestroy();
  });

  afterAll(async () => {
    await server.close();
    await standIn?.stop();
  });

  test('follow games that are played side by side, through rebuilds on the way, and push each summary once', async () => {
    const socket = await server.admin.connect();
    const feed = socket.run(`subscription { games { id hostName seatsTaken bots outcome phase { index } } }`);
    await socket.roundTrip();
    const dice = new Dice(kind);
    let writing = true;
    const rebuilds = (async () => {
      while (writing) for (const name of ['games', 'statistics']) await server.admin.request(REBUILD, { name });
    })();
    await Promise.all(
      games.map(async ({ game, rows }) => {
        for (let length = 0, step; length < rows.length; length += step) {
          await store.append(
            `game-${game.header.id}`,
            length,
            rows.slice(length, length + (step = dice.between(1, 40))),
          );
        }
      }),
    );
    writing = false;
    await rebuilds;
    await expectAllTrue();

    const pushed = (id: string) => feed.results.map((result) => result.games).filter((game) => game.id === id);
    for (const { id, listed, hostName, seatsTaken, bots, outcome, phase } of games.map(summary)) {
      const last = JSON.stringify({ id, hostName, seatsTaken, bots, outcome, phase: { index: phase.index } });
      if (listed) await socket.until(() => JSON.stringify(pushed(id).at(-1)) === last);
      else expect(pushed(id)).toEqual([]);
      const updates = pushed(id);
      expect(updates.filter((update, i) => JSON.stringify(update) === JSON.stringify(updates[i - 1]))).toEqual([]);
      expect(updates.filter((update, i) => update.phase.index < updates[i - 1]?.phase.index)).toEqual([]);
    }
    await socket.close();
  });

  test('are the same when rebuilt', async () => {
    const applied = () => server.admin.request('{ admin { projections { name applied lag rebuilding rebuilt } } }');
    const before = await applied();
    server.logs.length = 0;
    for (const name of ['games', ' Statistics']) await server.admin.request(REBUILD, { name });
    await expectAllTrue();
    expect(await applied()).toEqual(before);
    expect(server.logs.map((line) => JSON.parse(line).msg)).toEqual([
      'A projection is rebuilt',
      'A projection is rebuilt',
    ]);
  });

  test('list exactly the games that fit any filter, at any page size', async () => {
    const dice = new Dice('filters');
    const stranger = await server.signUp();
    const accounts = [
      'host',
      'moderator',
      ...games.flatMap(({ game }) => [...game.formerPlayers, game.seats.at(-1)?.account ?? 'nobody']),
    ];
    for (let i = 0; i < 80; i++) {
      const maybe = <T>(value: T) => (dice.chance(0.35) ? value : undefined);
      const admin = dice.chance(0.7);
      const filter = {
        ruleset: maybe(dice.pick(['noir', 'classic'])),
        phase: maybe(dice.some(['LOBBY', 'NIGHT', 'DAY', 'OVER'], dice.between(0, 3))),
        outcome: maybe(dice.some(['WON', 'DRAW', 'TIMEOUT', 'ABANDONED'], dice.between(1, 3))),
        player: admin ? maybe(dice.pick(dice.chance(0.6) ? accounts.slice(0, 2) : accounts)) : undefined,
        createdFrom: maybe(iso(START + 1000 * dice.between(0, 9))!),
        createdBefore: maybe(iso(START + 1000 * dice.between(8, 18))!),
      };
      const fitting = games.filter((record) => {
        const { listed, ruleset, phase, outcome, createdAt } = summary(record);
        return [
          admin || listed,
          (filter.ruleset ?? ruleset) === ruleset,
          filter.phase?.includes(phase.kind) ?? true,
          filter.outcome?.includes(outcome!) ?? true,
          !filter.player || isMember(record.game, filter.player),
          !filter.createdFrom || createdAt! >= filter.createdFrom,
          !filter.createdBefore || createdAt! < filter.createdBefore,
        ].every(Boolean);
      });
      const listed = await listAll(admin ? server.admin : stranger, filter, {
        admin,
        first: dice.between(1, 12),
        fields: 'id',
      });
      expect([filter, listed]).toEqual([filter, fitting.map(({ game }) => ({ id: game.header.id }))]);
    }
  });

  test('keep a damaged stream to itself', async () => {
    const [sound, broken] = [100, 101].map((seed) => recordedGame('classic', seed, START - 1000)) as [
      Recorded,
      Recorded,
    ];
    server.logs.length = 0;
    await put(store, { ...broken, rows: broken.rows.with(0, { ...broken.rows[0]!, data: '{"type":"GameCreated"}' }) });
    await put(store, sound);
    await settled(server.admin);
    expect(await listAll(server.admin, { createdBefore: iso(START) }, { admin: true })).toEqual([summary(sound)]);
    const faults = server.logs.map((line) => JSON.parse(line)).map(({ level, msg, stream }) => [level, msg, stream]);
    expect(faults).toEqual(Array(2).fill(['error', 'A stream is damaged', `game-${broken.game.header.id}`]));
  });

  test.each([
    ['{ games(first: 0) { next } }', 'BAD_USER_INPUT'],
    ['{ games(first: 101) { next } }', 'BAD_USER_INPUT'],
    ['{ games(after: "nonsense") { next } }', 'BAD_USER_INPUT'],
    ['{ games(filter: { ruleset: "chess" }) { next } }', 'BAD_USER_INPUT'],
    ['{ games(filter: { ruleset: " Noir " }, first: null) { next } }', 'OK'],
    ['{ games(filter: { player: "host" }) { next } }', 'FORBIDDEN'],
    ['{ admin { __typename } }', 'FORBIDDEN'],
    ['mutation { rebuildProjection(name: "games") { name } }', 'FORBIDDEN'],
    ['mutation { signUp(name: "Ann") { account { history { next } } } }', 'FORBIDDEN'],
  ])('answer a guest who asks %s with %s', async (query, code) => {
    expect(await codeOf((await server.signUp()).request(query))).toBe(code);
  });
});
