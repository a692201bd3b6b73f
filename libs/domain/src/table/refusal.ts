import { type Cause, explain } from '#words';

export type RefusalCode = 'STALE_PHASE' | 'FORBIDDEN' | 'ILLEGAL_MOVE' | 'BAD_USER_INPUT';

/** A command that changes nothing. `why` may hold only what the issuer knows (T16). The message is in English. */
export class Refusal extends Error {
  readonly why: Cause;

  constructor(
    readonly code: RefusalCode,
    readonly rule: string,
    ...why: Cause
  ) {
    super(explain(...why)('EN'));
    this.why = why;
  }
}

export const illegal = (rule: string, ...why: Cause): Refusal => new Refusal('ILLEGAL_MOVE', rule, ...why);
export const forbidden = (rule: string, ...why: Cause): Refusal => new Refusal('FORBIDDEN', rule, ...why);
export const badInput = (rule: string, ...why: Cause): Refusal => new Refusal('BAD_USER_INPUT', rule, ...why);
