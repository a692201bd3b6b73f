import { hash, randomBytes } from 'node:crypto';

const ID = /^[0-9a-f]{32}$/;

export const newAccountId = (): string => randomBytes(16).toString('hex');
export const isAccountId = (text: string): boolean => ID.test(text);

/** A token or a recovery secret. It names its account, so any node finds its hash with one read. */
export const newSecret = (accountId: string): string => `${accountId}.${randomBytes(32).toString('base64url')}`;
export const accountIdIn = (secret: string): string => secret.slice(0, Math.max(0, secret.indexOf('.')));

/** Secrets are random, so a fast hash with no salt is enough. */
export const hashOf = (secret: string): string => hash('sha256', secret);
