import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Match, read } from '../games/kit.js';
import { ChildServer } from '../kit/index.js';
import { closingAfterEach } from '../platform/helpers.js';
import { projectWithMadeUpLanguage } from './made-up-language.js';

const project = projectWithMadeUpLanguage();
const started = closingAfterEach();
afterAll(() => rmSync(project.root, { recursive: true }));

test('a new folder in locales/ is a language of notices, steps, rules, refusals and the command line', async () => {
  project.build();
  const server = await started(ChildServer.start({}, project.cli));
  const match = await Match.dealt(server);
  await match.send(match.seat(2), 'act', { ability: 'check', targets: [1] });
  await match.finish();

  const { notices } = await read(match.seat(2), match.id, 'notices { text(lang: QAA) }');
  const { audit, rulesets } = await match.host.request(`{
    audit(gameId: "${match.id}") { steps { text(lang: QAA) } }
    rulesets { roles { text: name(lang: QAA) } abilities { text: description(lang: QAA) } } }`);
  const texts = [notices, audit.steps, rulesets[0].roles, rulesets[0].abilities].flat().map(({ text }) => text);
  expect(texts).toContain('⟦Ваша роль — ⟦⟦Комиссар⟧⟧.⟧');
  expect(texts.filter((text) => !/^⟦.*⟧$/s.test(text))).toEqual([]);

  const { errors } = await match.host.post({ query: '{ game(id: "none") { id } }', extensions: { lang: 'qaa' } });
  expect(errors![0].message).toBe('⟦Такой игры нет, или для неё нужен код входа.⟧');
  const help = execFileSync(process.execPath, [project.cli, '--help'], { env: { LICHINA_LANG: 'qaa' } });
  expect(String(help)).toContain('⟦Ведущий для игры в Мафию, как сервис⟧');
});

test('it is also the language of faults of the settings and the store, and of the format’s help', () => {
  const lichina = (env: object, ...args: string[]) =>
    spawnSync(process.execPath, [project.cli, ...args], { env: { LICHINA_LANG: 'qaa', ...env }, encoding: 'utf8' });
  const folder = `${project.root}/nothing`;
  expect([
    lichina({ PORT: 'x' }, 'serve').stderr,
    lichina({ LICHINA_DATA_DIR: folder }, 'backup', 'copy').stderr,
    JSON.parse(lichina({}, 'rules', 'schema').stdout).properties.roles.description,
    lichina({}, 'rules', 'check', '--help').stdout.split(' ')[0],
  ]).toEqual([
    'lichina: PORT ⟦задана неверно: нужно целое число от 0 до 65535⟧\n',
    `lichina: ⟦В ${folder} нет хранилища Личины.⟧\n`,
    '⟦Роли по кодам.⟧',
    '⟦Вызов:⟧',
  ]);
});

test('a message that is missing, stray or malformed, or has other arguments, fails the build', () => {
  const file = `${project.root}/locales/qaa/refusals-seat.yaml`;
  const spoilt = readFileSync(file, 'utf8')
    .replace(/^barred:/m, 'banned:')
    .replace(/^noSuchSeat:.*/m, 'noSuchSeat: No {chair}.')
    .replace(/^youAreDead:.*/m, 'youAreDead: No {');
  writeFileSync(file, spoilt);
  const { status, stderr } = spawnSync(process.execPath, ['generate/run.js'], { cwd: project.root, encoding: 'utf8' });
  expect([status, stderr.trim().split('\n').sort()]).toEqual([
    1,
    [
      'locales/en/refusals-seat.yaml, banned: the message is missing',
      'locales/qaa/refusals-seat.yaml, barred: the message is missing',
      'locales/qaa/refusals-seat.yaml, noSuchSeat: its arguments are (chair), and in English (seat)',
      'locales/qaa/refusals-seat.yaml, youAreDead: EXPECT_ARGUMENT_CLOSING_BRACE',
      'locales/ru/refusals-seat.yaml, banned: the message is missing',
    ],
  ]);
});
