import { signal } from '@preact/signals';
import { follow } from './client.js';
import { graphql } from './graphql.js';

const Time = graphql(`
  subscription Time {
    serverTime
  }
`);

/** The server's time, since a phone's own may be minutes off. */
export const now = signal(Date.now());

export async function keepTime(): Promise<void> {
  let ahead = 0;
  setInterval(() => (now.value = Date.now() + ahead), 250);
  await follow(
    Time,
    () => ({}),
    ({ serverTime }) => (ahead = Date.parse(serverTime) - Date.now()),
  );
}
