import type { IncomingMessage } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddr from 'proxy-addr';
import { LOG, SETTINGS } from '../providers.js';
import type { Settings } from '../settings.js';

/** Stands for the address of every trusted client. Nothing is counted against it. */
export const TRUSTED = 'trusted';

/** Says which address a client's limits are counted against. */
@Injectable()
export class Addresses {
  private readonly isProxy: (address: string, hop: number) => boolean;
  private readonly isTrusted: (address: string, hop: number) => boolean;
  private warned = false;

  constructor(
    @Inject(SETTINGS) settings: Settings,
    @Inject(LOG) private readonly log: Logger,
  ) {
    this.isProxy = proxyAddr.compile([...settings.trustedProxies]);
    this.isTrusted = proxyAddr.compile([...settings.trustedClients]);
  }

  ofRequest(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress;
    if (!request.headers['x-forwarded-for']) return this.counted(peer);
    if (!this.warned && peer && !this.isProxy(peer, 0) && ipaddr.process(peer).range() !== 'unicast') {
      this.warned = true;
      this.log.warn(
        { proxy: peer },
        'A proxy is not in LICHINA_TRUSTED_PROXIES, so all of its visitors share its limits',
      );
    }
    return this.counted(proxyAddr(request, this.isProxy));
  }

  /** A proxy's connections carry many clients' requests. */
  ofConnection(peer = ''): string {
    return this.isProxy(peer, 0) ? TRUSTED : this.counted(peer);
  }

  private counted(address = ''): string {
    if (!ipaddr.isValid(address)) return 'unknown';
    if (this.isTrusted(address, 0)) return TRUSTED;
    const ip = ipaddr.process(address);
    // One IPv6 subscriber has a whole /64 to pick addresses from.
    return 'parts' in ip ? `${ip.toNormalizedString().split(':', 4).join(':')}::/64` : ip.toString();
  }
}
