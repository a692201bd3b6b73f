/** Who sent an operation. A resolver gets it as `@Context('caller')`. */
export interface Caller {
  readonly id: string;
  readonly name: string;
  readonly admin: boolean;
  /** What this account's texts are encrypted under. The admin has none. */
  readonly key: Buffer | undefined;
}

export const ADMIN: Caller = { id: 'admin', name: 'Admin', admin: true, key: undefined };
