export * from './chain.js';
export * from './texts.js';
