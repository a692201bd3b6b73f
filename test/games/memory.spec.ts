import { Accounts } from '../../apps/api/src/identity/accounts.js';
import { Sweeper } from '../../apps/api/src/sweeper.js';
import { codeOf, until } from '../kit/index.js';
import { only } from '../platform/helpers.js';
import { create, serverForAll } from './kit.js';

const server = serverForAll({ env: { LICHINA_RATE_LIMIT: '1' }, limits: { rates: { gamesPerAccount: only(1) } } });

afterEach(() => jest.restoreAllMocks());

test('an idle account leaves memory, and comes back with its token and with what it had spent', async () => {
  const guest = await server.signUp();
  await create(guest);
  const accounts = server.app.get(Accounts);
  expect(accounts.cached(guest.id)).toBeDefined();

  const now = performance.now.bind(performance);
  let ahead = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now() + ahead);
  await until(() => {
    ahead += 120_000;
    server.app.get(Sweeper).sweep();
    return !accounts.cached(guest.id);
  });
  expect(await codeOf(create(guest))).toBe('RATE_LIMITED');
});
