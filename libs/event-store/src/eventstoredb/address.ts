import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { checkServerIdentity } from 'node:tls';
import { type Credentials, type EndPoint, EventStoreDBClient } from '@eventstore/db-client';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { t } from '#words/process';
import { StoreRefused } from '../port.js';

const URL_PARTS =
  /^(?:esdb|kurrentdb|kurrent|kdb)(?:\+discover)?:\/\/(?:(?<username>[^:]*):(?<password>.*)@)?(?<hosts>[^?@]+?)\/?(?:\?(?<query>.*))?$/i;
const DEFAULT_PORT = 2113;

const milliseconds = z.coerce.number().int().positive();
const file = z.string().transform((path) => readFileSync(path));

/** By their names in small letters. Those of discovery are ignored, since any server names its leader. */
const Options = z.object({
  tls: z.stringbool({ truthy: ['true'], falsy: ['false'] }).default(true),
  tlscafile: file.optional(),
  usercertfile: file.optional(),
  userkeyfile: file.optional(),
  connectionname: z.string().default('lichina'),
  defaultdeadline: milliseconds.default(2000),
  keepaliveinterval: milliseconds.catch(10_000),
  keepalivetimeout: milliseconds.catch(10_000),
});

const Server = z.object({ address: z.string().min(1), port: milliseconds.max(65_535).default(DEFAULT_PORT) });

/** A connection string. It is read here because the client takes no `kurrentdb://`, and quotes passwords in errors. */
export class Address {
  readonly hosts: string;
  readonly servers: readonly EndPoint[];
  /** Whom the database takes this node for. */
  readonly user: string | undefined;
  readonly timeoutMs: number;
  private readonly credentials: Credentials | undefined;
  private readonly options: z.output<typeof Options>;
  private clients = 0;

  constructor(url: string) {
    const { username, password = '', hosts, query = '' } = URL_PARTS.exec(url.trim())?.groups ?? {};
    try {
      if (!hosts) throw new Error(t('store.addressForm'));
      this.hosts = hosts;
      this.servers = hosts.split(',').map(serverAt);
      this.options = Options.parse(Object.fromEntries(query.split('&').map(optionIn)));
      this.timeoutMs = this.options.defaultdeadline;
      this.credentials = username
        ? { username: decodeURIComponent(username), password: decodeURIComponent(password) }
        : undefined;
      this.user = this.credentials?.username ?? userNamedBy(this.options.usercertfile);
      this.client(this.servers[0] as EndPoint);
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new StoreRefused(t('store.badAddress', { reason: reason.replace(/\s+/g, ' ') }));
    }
  }

  /** A client with a connection of its own, which it makes at its first call. */
  client({ address, port }: EndPoint): EventStoreDBClient {
    const { options } = this;
    return new EventStoreDBClient(
      {
        endpoint: { address: options.tls ? asHostName(address) : address, port },
        connectionName: options.connectionname,
        // gRPC gives one connection to all channels whose options are equal.
        keepAliveInterval: options.keepaliveinterval + (this.clients++ % 1000),
        keepAliveTimeout: options.keepalivetimeout,
        // The link keeps the deadlines.
        defaultDeadline: Infinity,
      },
      {
        insecure: !options.tls,
        rootCertificate: options.tlscafile,
        userCertFile: options.usercertfile,
        userKeyFile: options.userkeyfile,
        verifyOptions: { checkServerIdentity: (_, certificate) => checkServerIdentity(address, certificate) },
      },
      this.credentials,
    );
  }
}

function serverAt(host: string): EndPoint {
  const [address, port] = host.trim().split(':');
  return Server.parse({ address, port });
}

function optionIn(pair: string): [string, string] {
  const [name = '', ...value] = pair.split('=');
  return [name.replace(/[\s_-]/g, '').toLowerCase(), value.join('=').trim()];
}

const userNamedBy = (certificate: Buffer | undefined): string | undefined =>
  certificate && /^CN=(.*)$/m.exec(new X509Certificate(certificate).subject)?.[1];

/**
 * gRPC sends the host as the server's name in TLS, where Node 26 refuses a dotted address.
 * The same address as one number passes, and the system's resolver reads it.
 */
function asHostName(address: string): string {
  if (!ipaddr.IPv4.isValidFourPartDecimal(address)) return address;
  return String(Buffer.from(ipaddr.IPv4.parse(address).octets).readUInt32BE());
}
