import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { serverForAll } from '../games/kit.js';
import { tempDir } from '../kit/index.js';
import { readText, ROOT } from './kit.js';

const server = serverForAll();
const cwd = tempDir();
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (program: string, ...args: string[]) =>
  promisify(execFile)(`node_modules/.bin/${program}`, args, { cwd }).catch((failure) => failure);

test('by its recipe, GraphQL Code Generator types an operation, with cursors and times as strings', async () => {
  const mistakes = `
    import type { NewsSubscription, NewsSubscriptionVariables } from './gql/graphql';
    export const after: NewsSubscriptionVariables['after'] = 1;
    export const endsAt: Extract<NewsSubscription['notices'][0], { __typename: 'PhaseBegan' }>['endsAt'] = 1;`;
  mkdirSync(`${cwd}/src`);
  symlinkSync(`${ROOT}node_modules`, `${cwd}/node_modules`);
  writeFileSync(`${cwd}/codegen.yml`, readText('examples/codegen/codegen.yml').replace(/http:\S+/, server.url));
  writeFileSync(`${cwd}/src/news.ts`, readText('examples/codegen/src/news.ts'));
  writeFileSync(`${cwd}/src/mistakes.ts`, mistakes);

  expect(await run('graphql-codegen')).not.toBeInstanceOf(Error);
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--lib', 'es2023'];
  const { stdout } = await run('tsc', ...options, 'src/news.ts', 'src/mistakes.ts');
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^src\/mistakes.ts\(3,.* is not assignable to type 'string'/),
    expect.stringMatching(/^src\/mistakes.ts\(4,.* is not assignable to type 'string'/),
  ]);
});
