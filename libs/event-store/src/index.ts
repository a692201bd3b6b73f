export * from './port.js';
export { FORMAT } from './format.js';
export { openStore, type StoreOptions } from './open.js';
