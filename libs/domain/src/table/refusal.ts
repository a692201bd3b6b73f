export type RefusalCode = 'STALE_PHASE' | 'FORBIDDEN' | 'ILLEGAL_MOVE' | 'BAD_USER_INPUT';

/** A command that changes nothing. Its message may hold only what the issuer knows (T16). */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly rule: string,
    message: string,
  ) {
    super(message);
  }
}

export const illegal = (rule: string, message: string): Refusal => new Refusal('ILLEGAL_MOVE', rule, message);
export const forbidden = (rule: string, message: string): Refusal => new Refusal('FORBIDDEN', rule, message);
export const badInput = (rule: string, message: string): Refusal => new Refusal('BAD_USER_INPUT', rule, message);
