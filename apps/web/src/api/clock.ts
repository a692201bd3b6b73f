import { signal } from '@preact/signals';
import { endpoint, follow } from './client.js';
import { graphql } from './graphql.js';

const Time = graphql(`
  subscription Time {
    serverTime
  }
`);

/** The server's time, since a phone's own may be minutes off. */
export const now = signal(Date.now());

/** It also keeps the page's socket open. */
export function keepTime(failed: (error: unknown) => void): void {
  let ahead = 0;
  setInterval(() => (now.value = Date.now() + ahead), 250);
  let running: AbortController | undefined;
  endpoint.subscribe(() => {
    running?.abort();
    running = new AbortController();
    const note = ({ serverTime }: { serverTime: string }): number => (ahead = Date.parse(serverTime) - Date.now());
    follow(Time, () => ({}), note, undefined, running.signal).catch(failed);
  });
}
