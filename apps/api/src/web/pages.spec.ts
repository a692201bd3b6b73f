import { startTestServer, type TestServer } from '../../../../test/kit/index.js';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const BROWSER = 'text/html,application/xhtml+xml,*/*;q=0.8';
const get = (path: string, accept = BROWSER) =>
  fetch(new URL(path, server.url), { headers: { accept, 'apollo-require-preflight': '1' } });

test.each(['/', '/new', '/game/abc', '/replay/abc?phase=3', '/admin', '/admin/replay/abc'])(
  '%s is the client, under a policy that allows nothing inline or foreign',
  async (path) => {
    const reply = await get(path);
    expect(await reply.text()).toContain('/assets/app.js');
    expect(reply.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(reply.headers.get('content-security-policy')).not.toMatch(/unsafe|data:|http|\*/);
  },
);

test.each(['/', '/graphql'])('every file that %s names is served', async (path) => {
  const files = [...(await (await get(path)).text()).matchAll(/(?:src|href)="(.+?)"/g)].map(([, file]) => file!);
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) {
    const reply = await get(file);
    await reply.arrayBuffer();
    expect([file, reply.status]).toEqual([expect.stringMatching(/^\/assets\//), 200]);
  }
});

test('the licences of the fonts and libraries are served, with those of what GraphiQL has inside', async () => {
  const notices = (await (await get('/assets/licences.txt')).text()).split('\n\n\n# ');
  for (const name of ['@fontsource/pt-mono', 'preact', 'gql.tada', 'react-dom', 'graphiql', 'codemirror']) {
    expect([name, notices.find((notice) => notice.startsWith(`${name} `))]).toEqual([
      name,
      expect.stringContaining('Permission is hereby granted'),
    ]);
  }
  expect(await (await get('/assets/vendor/graphiql.css')).text()).not.toContain('@font-face');
});

test('the endpoint is GraphiQL to a browser, and the API to a query or a program', async () => {
  const page = await get('/graphql');
  expect(await page.text()).toContain('graphiql.js');
  expect(page.headers.get('content-security-policy')?.match(/[\w-]+ [^;]*unsafe[^;]*/g)).toEqual([
    "style-src 'self' 'unsafe-inline'",
  ]);
  expect(await (await get('/graphql?query={__typename}')).json()).toEqual({ data: { __typename: 'Query' } });
  expect((await get('/graphql', '*/*')).headers.get('content-type')).toContain('json');
});

test.each([
  ['/nowhere', 404],
  ['/assets/none.js', 404],
  ['/assets/..%2f..%2f..%2fpackage.json', 404],
  ['/game/%E0%A4%A', 400],
])('%s gives %i, and no stack', async (path, status) => {
  const reply = await get(path);
  expect([reply.status, await reply.text()]).toEqual([status, expect.not.stringMatching(/node_modules/)]);
});
