import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { EventStore } from '#event-store';
import { hashOf } from '../identity/secrets.js';
import { bearerIn, Sessions } from '../identity/sessions.js';
import { Addresses } from '../limits/addresses.js';
import { Budgets } from '../limits/budgets.js';
import { SETTINGS, STORE } from '../providers.js';
import type { Settings } from '../settings.js';
import { Executor } from '../transport/executor.js';
import { Metrics } from '../metrics.js';

@Controller()
export class OperationsController {
  private pinging: Promise<boolean> | undefined;

  constructor(
    @Inject(STORE) private readonly store: EventStore,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly executor: Executor,
    private readonly sessions: Sessions,
    private readonly addresses: Addresses,
    private readonly budgets: Budgets,
    private readonly metrics: Metrics,
  ) {}

  @Get('health/live')
  live(): { status: string } {
    return { status: 'ok' };
  }

  @Get(['health', 'health/ready'])
  async ready(@Res() response: Response): Promise<void> {
    const status = this.executor.draining ? 'stopping' : (await this.ping()) ? 'ok' : 'store unavailable';
    response.status(status === 'ok' ? 200 : 503).json({ status });
  }

  @Get('metrics')
  async scrape(@Req() request: Request, @Res() response: Response): Promise<void> {
    if (!this.budgets.allows('work', { address: this.addresses.ofRequest(request) })) response.sendStatus(429);
    else if (!(await this.mayScrape(request))) response.set('www-authenticate', 'Bearer').sendStatus(401);
    else response.type(this.metrics.registry.contentType).send(await this.metrics.scrape());
  }

  private async mayScrape({ headers }: Request): Promise<boolean> {
    const { metricsToken } = this.settings;
    // Hashes are compared, so the time that it takes tells nothing of the token.
    if (metricsToken && hashOf(bearerIn(headers.authorization) ?? '') === hashOf(metricsToken)) return true;
    try {
      return (await this.sessions.identify(headers.authorization)).caller.admin;
    } catch {
      return false;
    }
  }

  /** Anybody may ask, so those who ask together share one call to the store. */
  private ping(): Promise<boolean> {
    this.pinging ??= this.store
      .ping()
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.pinging = undefined));
    return this.pinging;
  }
}
