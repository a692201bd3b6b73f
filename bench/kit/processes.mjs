// Servers as processes on core 0, and what /proc says of them.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ADMIN_TOKEN = randomBytes(32).toString('hex');
export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const CLI = fromRoot('dist/apps/cli/src/main.js');

const START_FLAGS = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).scripts.start.match(/--\S+/g);

const running = new Set();
const scratch = mkdtempSync(join(tmpdir(), 'lichina-bench-'));
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

export const newFolder = () => mkdtempSync(join(scratch, 'data-'));
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Resolves once the script has printed its address. */
export async function startProcess(args, { env, core = 0 } = {}) {
  const child = spawn('taskset', ['-c', String(core), process.execPath, ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child);
  const exited = once(child, 'exit').then(() => running.delete(child));
  const url = await new Promise((resolve, reject) => {
    void exited.then(() => reject(new Error(`${args.join(' ')} did not start`)));
    createInterface(child.stdout).on('line', (line) => {
      const [address] = /\w+:\/\/[^\s"]+/.exec(line) ?? [];
      if (address) resolve(address);
    });
  });
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    url,
    /** Of all its threads, in the kernel too. */
    cpuUs: () =>
      sum(readdirSync(`/proc/${child.pid}/task`).map((task) => parseInt(proc(`task/${task}/schedstat`)))) / 1000,
    megabytes: (field = 'VmRSS') => new RegExp(`${field}:\\s*(\\d+)`).exec(proc('status'))[1] / 1024,
    stop: () => (child.kill(), exited),
  };
}

/** As `npm start` runs it, with its default store and durability, and no rate limits. */
export const startLichina = (env = {}) =>
  startProcess([...START_FLAGS, CLI, 'serve'], {
    env: {
      PORT: '0',
      LICHINA_DATA_DIR: newFolder(),
      LICHINA_ADMIN_TOKEN: ADMIN_TOKEN,
      LICHINA_RATE_LIMIT: '0',
      ...env,
    },
  });

export async function using(starting, work) {
  const server = await starting;
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
