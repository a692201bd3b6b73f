import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client, signUp } from './client.js';
import { ADMIN_TOKEN, TEST_ENV, tempDir } from './environment.js';

export const CLI = fileURLToPath(new URL('../../dist/apps/cli/src/main.js', import.meta.url));

/** For Node, in a process that a test starts. */
export const CHILD_FLAGS = process.env.CHILD_FLAGS?.split(' ') ?? [];

const START_FLAGS = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
).scripts.start.match(/--\S+/g);

/** The built `lichina serve` in a process of its own. It comes back on the same port and folder. */
export class ChildServer {
  url = '';
  readonly dataDir: string;
  /** Every line that it has written, to either stream. */
  readonly logs: string[] = [];
  private child: ChildProcess | undefined;

  private constructor(
    private readonly env: Record<string, string | undefined>,
    private readonly cli: string,
  ) {
    this.dataDir = env.LICHINA_DATA_DIR ?? tempDir();
  }

  /** `env` goes over the defaults: a temporary folder, a free port, an admin, and no rate limits. */
  static async start(env: Record<string, string | undefined> = {}, cli = CLI) {
    const server = new ChildServer(env, cli);
    await server.restart();
    return server;
  }

  get pid() {
    return this.child?.pid;
  }

  get admin() {
    return new Client(this.url, ADMIN_TOKEN);
  }

  signUp(name?: string) {
    return signUp(this.url, name);
  }

  /** Kills it first if it is running. */
  async restart() {
    await this.kill();
    const port = this.url ? { PORT: new URL(this.url).port } : {};
    const env = { ...TEST_ENV, ...this.env, LICHINA_DATA_DIR: this.dataDir, ...port };
    const child = (this.child = spawn(process.execPath, [...START_FLAGS, ...CHILD_FLAGS, this.cli, 'serve'], {
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    }));
    this.url = await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`The server did not start: ${this.logs.join('\n')}`)));
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.logs.push(line);
          if (line.includes('Lichina is serving')) resolve(JSON.parse(line).url);
        });
      }
    });
  }

  /** Resolves to the exit code, which is null if the signal ended it. */
  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    const { child } = this;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child?.exitCode;
  }

  /** Kills it, and removes its folder unless `env` named one. */
  async close() {
    await this.kill();
    if (!this.env.LICHINA_DATA_DIR) rmSync(this.dataDir, { recursive: true, force: true });
  }
}
