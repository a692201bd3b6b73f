import { rmSync } from 'node:fs';
import { readSettings, startServer, type Server, type ServerParts, type Settings } from '#api';
import { Client, signUp } from './client.js';
import { ADMIN_TOKEN, TEST_ENV, tempDir } from './environment.js';

type Limits = Settings['limits'];

export interface TestOptions extends ServerParts {
  /** Over the defaults: a temporary folder, a free port, an admin, and no rate limits. */
  env?: Record<string, string | undefined>;
  limits?: { [Group in keyof Limits]?: Partial<Limits[Group]> };
}

export interface TestServer extends Server {
  dataDir: string;
  admin: Client;
  /** Every line that the server has logged. */
  logs: string[];
  signUp(name?: string): Promise<Client>;
}

/** A server in this process. `close` removes its folder, unless `env` named one. */
export async function startTestServer({ env = {}, limits = {}, ...parts }: TestOptions = {}): Promise<TestServer> {
  const dataDir = env.LICHINA_DATA_DIR ?? tempDir();
  const settings = readSettings({ ...TEST_ENV, ...env, LICHINA_DATA_DIR: dataDir });
  const groups = Object.entries(settings.limits).map(([name, group]) => [
    name,
    { ...group, ...limits[name as keyof Limits] },
  ]);
  const logs: string[] = [];
  const server = await startServer(
    { ...settings, limits: Object.fromEntries(groups) },
    { logTo: { write: (line) => void logs.push(line) }, ...parts },
  );
  return {
    ...server,
    dataDir,
    logs,
    admin: new Client(server.url, ADMIN_TOKEN),
    signUp: (name) => signUp(server.url, name),
    async close() {
      await server.close();
      if (!env.LICHINA_DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
