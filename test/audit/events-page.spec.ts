import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

test('docs/events.md lists the events as the source has them (if not, `npm run docs`)', async () => {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const checked = promisify(execFile)(process.execPath, ['generate/events-page.js', '--check'], { cwd });
  await expect(checked).resolves.toEqual({ stdout: '', stderr: '' });
});
