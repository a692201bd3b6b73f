/** Who sent an operation. A resolver gets it as `@Context('caller')`. */
export interface Caller {
  readonly id: string;
  readonly name: string;
  readonly admin: boolean;
  /** What this account's texts are encrypted under. The admin has none. */
  readonly key: Buffer | undefined;
  /** Where its operation came from, as limits count it. None if the server acts in its name. */
  readonly address?: string;
}

export const ADMIN: Caller = { id: 'admin', name: 'Admin', admin: true, key: undefined };
