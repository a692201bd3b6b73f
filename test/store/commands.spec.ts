import { cliIn } from '../kit/cli.js';
import { ChildServer, Client } from '../kit/index.js';
import { freshFolder } from './kit.js';
import { StandIn } from './stand-in/server.mjs';

let standIn: StandIn;
let servers: ChildServer[];

beforeEach(async () => ([standIn, servers] = [await StandIn.start(), []]));
afterEach(() => Promise.all([standIn.stop(), ...servers.map((server) => server.close())]));

async function serve(env: Record<string, string> = {}) {
  const server = await ChildServer.start(env);
  servers.push(server);
  return server;
}

const lichina = (args: string[], env: Record<string, string> = {}) => cliIn('.', env)(...args);

const nameAt = async ({ url }: ChildServer, { token }: Client) =>
  (await new Client(url, token).request('{ me { name } }')).me.name;

it('backs up a running server, and a server on the backup knows its accounts', async () => {
  const [server, folder] = [await serve(), freshFolder()];
  const anna = await server.signUp('Anna');

  const { code, out } = await lichina(['backup', folder], { LICHINA_DATA_DIR: server.dataDir });

  expect([code, out.replace(/\d+/, 'N')]).toEqual([0, `Backed up N events from ${server.dataDir} to ${folder}.\n`]);
  expect(await nameAt(await serve({ LICHINA_DATA_DIR: folder }), anna)).toBe('Anna');
});

it('moves a stopped server up to EventStoreDB and back', async () => {
  const [server, folder] = [await serve(), freshFolder()];
  const env = { EVENTSTORE_URL: `${standIn.url}&defaultDeadline=60000` };
  const anna = await server.signUp('Anna');
  expect(await lichina(['migrate', server.dataDir, 'EVENTSTORE_URL'], env)).toEqual({
    code: 1,
    out: '',
    err: `lichina: The data folder ${server.dataDir} is in use by another Lichina process.\n`,
  });
  await server.kill();

  const up = await lichina(['migrate', server.dataDir, 'EVENTSTORE_URL'], env);
  expect(up.out).toMatch(/^Copied (\d+) events\. Verified \1 events in \d+ streams, and 0 erased streams\.\n$/);
  expect(up.err).toMatch(/copying: (\d+) of \1 events\n/);
  const boris = await (await serve(env)).signUp('Boris');

  expect((await lichina(['migrate', env.EVENTSTORE_URL, folder])).code).toBe(0);
  const back = await serve({ LICHINA_DATA_DIR: folder });
  expect([await nameAt(back, anna), await nameAt(back, boris)]).toEqual(['Anna', 'Boris']);
});

it('says what is wrong with a store that is named badly', async () => {
  const outcomes = await Promise.all([
    lichina(['migrate', freshFolder(), 'EVENTSTORE_URL']),
    lichina(['migrate', freshFolder(), '']),
    lichina(['backup', freshFolder()], { EVENTSTORE_URL: standIn.url }),
  ]);

  expect(outcomes.map(({ code, err }) => [code, err])).toEqual([
    [1, 'lichina: EVENTSTORE_URL is not set\n'],
    [1, 'lichina: A store is named by an empty argument\n'],
    [1, 'lichina: EVENTSTORE_URL is set, so the events are in EventStoreDB: copy them with `lichina migrate`\n'],
  ]);
});
