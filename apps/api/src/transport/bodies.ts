import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import { text } from 'express';
import { ApiError } from '../errors.js';
import { Limiter } from '../limits/limiter.js';
import { turns } from '../turns.js';
import { type Exchange, tooLarge } from './exchange.js';

type Reader = (request: IncomingMessage & { body?: string }, response: ServerResponse) => Promise<unknown>;

const reader = (limit: number): Reader =>
  promisify(text({ type: 'application/json', limit, inflate: false })) as Reader;

/** Reads requests' bodies, within the limits. */
@Injectable()
export class Bodies {
  private readonly readUsual: Reader;
  private readonly readLarge: Reader;

  constructor(private readonly limiter: Limiter) {
    const { requestBytes, definitionRequestBytes } = limiter.limits.sizes;
    this.readUsual = reader(requestBytes);
    this.readLarge = reader(definitionRequestBytes);
  }

  /** Resolves in the address's turn. */
  async read(request: Parameters<Reader>[0], response: ServerResponse, address: string): Promise<Exchange> {
    const { requestBytes, definitionRequestBytes } = this.limiter.limits.sizes;
    const length = Number(request.headers['content-length']);
    const isLarge = length > requestBytes;
    // The reader would take the whole body before it said so.
    if (length > definitionRequestBytes) throw tooLarge(definitionRequestBytes);
    if (isLarge) response.once('close', this.limiter.hold('largeRequestsPerAddress', address));
    try {
      await (isLarge ? this.readLarge : this.readUsual)(request, response);
    } catch (error) {
      const { status } = error as { status?: number };
      throw status === 413 ? tooLarge(requestBytes) : new ApiError('BAD_USER_INPUT', 'request.bodyNotPlain');
    }
    if (!turns.free) await turns.wait({ address, id: request.headers.authorization });
    try {
      return { request, response, address, isLarge, body: request.body ? JSON.parse(request.body) : undefined };
    } catch {
      throw isLarge ? tooLarge(requestBytes) : new ApiError('BAD_USER_INPUT', 'request.bodyNotJson');
    }
  }
}
