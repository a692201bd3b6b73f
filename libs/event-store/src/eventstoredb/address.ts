import { EventStoreDBClient } from '@eventstore/db-client';
import { StoreRefused } from '../port.js';

const URL_PARTS =
  /^(?<scheme>[^:]+):\/\/(?:(?<username>[^:]*):(?<password>.*)@)?(?<hosts>[^?@]+?)\/?(?:\?(?<query>.*))?$/;
const TIMEOUT_MS = 2000;

// One short round of discovery, because a failed connection is made again anyway.
const DEFAULTS = 'maxDiscoverAttempts=1&discoveryInterval=1&gossipTimeout=1&connectionName=lichina';

/** A connection string. Its password is kept from the client, which quotes the string in errors and warnings. */
export class Address {
  readonly hosts: string;
  readonly credentials: { username: string; password: string } | undefined;
  readonly timeoutMs: number;
  private readonly scheme: string;
  private readonly query: string;

  constructor(url: string) {
    const { scheme, username, password = '', hosts, query } = URL_PARTS.exec(url.trim())?.groups ?? {};
    try {
      if (!scheme || !hosts) throw new Error('Expected esdb://[user:password@]host[:port][,host…][?options].');
      this.scheme = scheme.toLowerCase();
      this.hosts = hosts;
      this.query = query ? `${DEFAULTS}&${query}` : DEFAULTS;
      this.timeoutMs = Number(new URLSearchParams(query).get('defaultDeadline') ?? TIMEOUT_MS);
      this.credentials = username
        ? { username: decodeURIComponent(username), password: decodeURIComponent(password) }
        : undefined;
      this.client();
    } catch (error) {
      throw new StoreRefused(`The EventStoreDB connection string is not valid. ${(error as Error).message}`);
    }
  }

  /** A client that has not connected yet: it will to `leader`, or else to the leader that it discovers. */
  client(leader?: string): EventStoreDBClient {
    const target = leader ? `esdb://${leader}` : `${this.scheme}://${this.hosts}`;
    return EventStoreDBClient.connectionString(`${target}?${this.query}&nodePreference=leader`);
  }
}
