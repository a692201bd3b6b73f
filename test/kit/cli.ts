import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { CHILD_FLAGS, CLI } from './child-server.js';

/** Runs the built command in `cwd`, with no environment but `env`. */
export const cliIn =
  (cwd: string, env: Record<string, string> = {}) =>
  async (...args: string[]) => {
    const child = spawn(process.execPath, [...CHILD_FLAGS, CLI, ...args], { cwd, env });
    const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code: code as number, out, err };
  };
