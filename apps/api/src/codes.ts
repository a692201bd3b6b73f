import { hash } from 'node:crypto';

/** A code or an id, however it was typed. */
export const code = (typed: string): string => typed.trim().toLowerCase();
export const optionalCode = (typed: string | null | undefined): string | null => (typed == null ? null : code(typed));

/** A client's id is its own text, which the record could never erase. */
export const storedCommandId = (caller: { readonly id: string }, commandId: string): string =>
  hash('sha256', JSON.stringify([caller.id, commandId]), 'base64url').slice(0, 22);
