import { Injectable } from '@nestjs/common';
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import { ERROR_CODES } from './errors.js';

const DROP_REASONS = ['slow', 'dead', 'flood', 'crowded'];

let processMetrics: Registry | undefined;

/** Measured once for the process, however many servers it runs. */
function ofProcess(): Registry {
  if (!processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics, eventLoopMonitoringPrecision: 100 });
  }
  return processMetrics;
}

/** No metric has a label that a client chooses, or that tells of one game or account. */
@Injectable()
export class Metrics {
  /** Other modules register their own metrics here. */
  readonly registry = Registry.merge([ofProcess()]);
  private readonly registers = [this.registry];

  /** Plain numbers on the hottest paths, copied when they are scraped. */
  readonly operations = { query: 0, mutation: 0, subscription: 0 };
  deliveries = 0;

  readonly durations = new Histogram({
    name: 'lichina_operation_seconds',
    help: 'Time to run a query or a mutation.',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: this.registers,
  });
  readonly errors = new Counter({
    name: 'lichina_errors_total',
    help: 'Errors that clients were told, by code.',
    labelNames: ['code'],
    registers: this.registers,
  });
  readonly dropped = new Counter({
    name: 'lichina_dropped_sockets_total',
    help: 'Sockets closed for being slow, dead or flooding, or to make room at their address.',
    labelNames: ['reason'],
    registers: this.registers,
  });
  readonly sockets = new Gauge({ name: 'lichina_sockets', help: 'Open sockets.', registers: this.registers });
  readonly subscriptions = new Gauge({
    name: 'lichina_subscriptions',
    help: 'Open subscriptions.',
    registers: this.registers,
  });

  private readonly operationsTotal = new Counter({
    name: 'lichina_operations_total',
    help: 'Valid operations received, by type.',
    labelNames: ['type'],
    registers: this.registers,
  });
  private readonly deliveriesTotal = new Counter({
    name: 'lichina_deliveries_total',
    help: 'Updates written to subscribers.',
    registers: this.registers,
  });

  /** A series that began with its first error would show no rise. */
  constructor() {
    for (const code of ERROR_CODES) this.errors.inc({ code }, 0);
    for (const reason of DROP_REASONS) this.dropped.inc({ reason }, 0);
  }

  scrape(): Promise<string> {
    this.operationsTotal.reset();
    for (const [type, count] of Object.entries(this.operations)) this.operationsTotal.inc({ type }, count);
    this.deliveriesTotal.reset();
    this.deliveriesTotal.inc(this.deliveries);
    return this.registry.metrics();
  }
}
