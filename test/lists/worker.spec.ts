import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startIndexWorker } from '../../apps/api/src/lists/remote.js';
import { freshFolder } from '../store/kit.js';

test('the index’s worker finishes what it was asked before it stops', async () => {
  const { file, stop } = startIndexWorker();
  const folder = freshFolder();
  void file.open(folder, 'store');
  await Promise.all([stop(), stop()]);
  expect(existsSync(join(folder, 'index.db'))).toBe(true);
});
