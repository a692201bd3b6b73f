import { LIMITS } from '../../apps/api/src/limit-table.js';
import { Limiter } from '../../apps/api/src/limits/limiter.js';
import { signUp } from '../kit/index.js';
import type { TestOptions } from '../kit/server.js';
import { type Probe, startProbe } from './probe.js';

let round = 0;

/** As a proxy would pass on a client. Each test has addresses of its own. */
export const from = (host: number) => ({ 'x-forwarded-for': `198.18.${round}.${host}` });

/** One server for a file's tests, since starting one takes longer than any of them. Each test sets its rates and counts. */
export function limitedServer(env = () => ({})) {
  let server: Probe;
  beforeAll(async () => (server = await startProbe({ env: { LICHINA_RATE_LIMIT: '1', ...env() } })));
  afterAll(() => server.close());
  return ({ rates, counts }: NonNullable<TestOptions['limits']>) => {
    const { limits } = server.app.get(Limiter);
    Object.assign(limits.rates, LIMITS.rates, rates);
    Object.assign(limits.counts, LIMITS.counts, counts);
    round += 1;
    return { ...server, signUp: (name?: string) => signUp(server.url, name, from(0)) };
  };
}
