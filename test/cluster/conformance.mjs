// Runs a conformance suite through a proxy over two nodes, on the stand-in or on the server at EVENTSTORE_URL.
// Usage: node test/cluster/conformance.mjs SUITE [the suite's options]
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { StandIn } from '../store/stand-in/server.mjs';
import { startProxy } from './proxy.mjs';

const CLI = fileURLToPath(import.meta.resolve('#built/apps/cli/src/main.js'));
const [suite, ...options] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'lichina-'));
const children = [];

process.on('SIGINT', () => process.exit(1)).on('SIGTERM', () => process.exit(1));
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

const env = {
  ...process.env,
  // A loaded machine must not pass for an outage.
  EVENTSTORE_URL: process.env.EVENTSTORE_URL || `${(await StandIn.start()).url}&defaultDeadline=30000`,
  LICHINA_ADMIN_TOKEN: randomBytes(32).toString('hex'),
  LICHINA_RATE_LIMIT: '0',
  LICHINA_LOG_LEVEL: 'info',
  HOST: '127.0.0.1',
  PORT: '0',
};

function start(args, moreEnv, stdout) {
  const child = spawn(process.execPath, args, { env: { ...env, ...moreEnv }, stdio: ['ignore', stdout, 'inherit'] });
  children.push(child);
  return child;
}

function startNode(name) {
  const node = start([CLI, 'serve'], { LICHINA_DATA_DIR: join(folder, name) }, 'pipe');
  return new Promise((resolve, reject) => {
    node.on('exit', () => reject(new Error(`Node ${name} did not start`)));
    createInterface(node.stdout).on('line', (line) => {
      if (line.includes('Lichina is serving')) resolve(JSON.parse(line).url);
      else process.stderr.write(`${name}: ${line}\n`);
    });
  });
}

const proxy = await startProxy(await Promise.all(['one', 'two'].map(startNode)));
const [code] = await once(start([suite, '--url', proxy.url, ...options], {}, 'inherit'), 'exit');
process.stdout.write(`${proxy.served.requests} requests and ${proxy.served.sockets} sockets went to two nodes\n`);
process.exit(code ?? 1);
