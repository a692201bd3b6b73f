import { heard, noticesOf, serverForAll } from '../games/kit.js';
import { Client } from '../kit/index.js';
import { readText } from './kit.js';

const server = serverForAll();

test('the guide’s steps lead from sign-up to a resumed subscription', async () => {
  const steps = /```graphql\n(.*?)```/s.exec(readText('docs/api.md'))![1]!;
  const [signUp, create, start, view, follow, ready, ...rest] = steps.split('\n\n');
  const anna = new Client(server.url, (await new Client(server.url).request(signUp!)).signUp.token);
  const { id } = (await anna.request(create!)).createGame;
  await anna.request(start!, { id });
  const { cursor, phase, seats } = (await anna.request(view!, { id })).game;
  expect([phase.kind, seats.length, rest]).toEqual(['NIGHT', 9, []]);

  const first = await anna.connect();
  const lost = first.run(follow!, { id, after: cursor });
  await anna.request(ready!, { id });
  await lost.next();
  await first.close();
  await server.admin.request(`mutation { endGame(input: { gameId: "${id}" }) { id } }`);
  await anna.request(ready!, { id });
  const resumed = (await anna.connect()).run(follow!, { id, after: heard(lost).at(-1).cursor });
  await resumed.next();

  const expected = (await noticesOf(anna, id)).filter((notice) => notice.cursor > cursor);
  expect([...heard(lost), ...heard(resumed)].map(({ text }) => text)).toEqual(expected.map(({ text }) => text));
});
