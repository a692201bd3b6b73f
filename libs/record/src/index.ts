export * from './chain.js';
export * from './texts.js';
export * from './log.js';
export { LogFault } from './faults.js';
export * from './definitions.js';
