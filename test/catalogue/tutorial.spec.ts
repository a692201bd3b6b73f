import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '#domain';
import { definitionJsonSchema, readDefinition } from '#domain/format';
import { noticeText } from '#projections';
import { cliIn } from '../kit/cli.js';
import { startTestServer, type TestServer } from '../kit/index.js';
import { Table } from '../kit/table.js';
import { freshFolder } from '../store/kit.js';
import { OUR_CLUB, rulesetOf } from './kit.js';

const PAGE = readFileSync(new URL('../../docs/your-own-rules.md', import.meta.url), 'utf8');
const blocks = (kind: string) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map(([, block]) => block!);
const rulesIn = (text: string) => compile(readDefinition(text).definition!, 'ours');

describe('the definitions of docs/your-own-rules.md', () => {
  const [changed, withReporter] = blocks('yaml') as [string, string];

  test('have no faults, and the last is the one that the workshop opens with', () => {
    expect(blocks('yaml').map((text) => readDefinition(text).faults)).toEqual([[], []]);
    expect(withReporter).toBe(OUR_CLUB);
  });

  test('two Doctors and a Jester sit down, and a Doctor heals itself only once', () => {
    const table = Table.dealt(rulesIn(changed), ['boss', 'doctor1', 'doctor2', 'jester']);
    table.act('doctor1', 'heal', ['doctor1']);
    table.next(2);
    expect(table.snapshot('doctor1').moves()).toMatchObject([{ targets: { options: [1, 3, 4] } }]);
    expect(table.snapshot('doctor2').moves()).toMatchObject([{ targets: { options: [1, 2, 3, 4] } }]);
  });

  test('the Reporter sees who called', () => {
    const table = Table.dealt(rulesIn(withReporter), ['boss', 'doctor', 'reporter', 'commissioner', 'civilian']);
    table.act('doctor', 'heal', ['civilian']);
    table.act('commissioner', 'check', ['boss']);
    table.act('reporter', 'stakeout', ['civilian']);
    table.next();
    const learned = table.chronicle.noticesOf(3).filter(({ type }) => type === 'SuspectsLearned');
    expect(learned).toMatchObject([{ victim: 5, suspects: [2] }]);
    expect(noticeText(learned[0]!, 'RU')).toContain('Засада');
  });
});

describe('lichina rules', () => {
  const folder = freshFolder();
  const save = (name: string, content: string | Buffer) => (writeFileSync(join(folder, name), content), name);
  let server: TestServer;
  let lichina: ReturnType<typeof cliIn>;
  let id: string;

  beforeAll(async () => {
    mkdirSync(folder);
    server = await startTestServer();
    lichina = cliIn(folder, { LICHINA_URL: server.url, LICHINA_TOKEN: (await server.signUp()).token! });
    save('our-club.yaml', OUR_CLUB);
  });
  afterAll(() => server.close());

  test("the page's commands work", async () => {
    const commands = blocks('sh').join('').trim().split('\n');
    const results = await Promise.all(commands.map((line) => lichina(...line.split(' ').slice(1))));
    expect(results.map(({ code, out }) => [code, out])).toEqual([
      [0, expect.stringMatching(/^Our club: no faults\. 16 roles, \d+ setups?\.\n$/)],
      [0, expect.stringContaining('Репортёр (reporter)')],
      [0, expect.stringMatching(/^name:.*jester:/s)],
      [0, expect.stringMatching(/reporter/i)],
      [0, expect.stringMatching(/^[0-9a-f]{24}\n$/)],
    ]);
    id = results.at(-1)!.out.trim();
    expect(await rulesetOf(server.admin, id, 'definition')).toEqual({ definition: OUR_CLUB });
  });

  test('it reads a file as Windows saves it, follows a published id, and places each fault', async () => {
    const heir = Buffer.from(`\uFEFFextends: '${id}'\r\nroles:\r\n\tjester:\r\n\t\tfrom: gallery\r\n`, 'utf16le');
    const [followed, faulty, schema] = await Promise.all([
      lichina('rules', 'check', save('heir.yaml', heir)),
      lichina('rules', 'publish', save('slip.yaml', OUR_CLUB.replace('team: town', 'team: twon'))),
      lichina('rules', 'schema'),
    ]);
    expect(followed).toEqual({ code: 0, out: expect.stringContaining('Our club: no faults. 17 roles'), err: '' });
    expect(faulty).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(
        /^slip.yaml:11: roles.reporter.team: .*twon.*town.*\nlichina: slip.yaml has 1 fault\n$/,
      ),
    });
    expect(schema.out).toBe(`${JSON.stringify(definitionJsonSchema(), null, 2)}\n`);
  });
});
