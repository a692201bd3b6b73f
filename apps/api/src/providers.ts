/** The `EventStore`. */
export const STORE = Symbol('STORE');
/** The `Settings`. */
export const SETTINGS = Symbol('SETTINGS');
/** The pino `Logger`. */
export const LOG = Symbol('LOG');
