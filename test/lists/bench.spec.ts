import { writeEndedGames } from '../../bench/kit/ended-games.mjs';
import { startTestServer } from '../kit/index.js';
import { freshFolder } from '../store/kit.js';
import { listAll, settled } from './kit.js';

// The benchmark writes these with the server's own parts, which change under it.
test('the benchmark’s ended games are ones that a server lists and audits', async () => {
  const dataDir = freshFolder();
  await writeEndedGames(dataDir, 4, () => {});
  const server = await startTestServer({ env: { LICHINA_DATA_DIR: dataDir } });
  await settled(server.admin);

  const games = await listAll(server.admin, { phase: ['OVER'] }, { admin: true });
  expect(games.map(({ ruleset }) => ruleset)).toEqual(['classic', 'classic', 'classic', 'noir']);
  const { audit } = await server.admin.request(`{ audit(gameId: "${games[0].id}") { seed } }`);
  expect(audit.seed).toMatch(/^[0-9a-f]{64}$/);
  await server.close();
});
