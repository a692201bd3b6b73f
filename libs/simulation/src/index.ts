export * from './fairness.js';
export * from './game.js';
export * from './report.js';
export * from './search.js';
export * from './simulator.js';
