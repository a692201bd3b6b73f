export * from './game.js';
export * from './pool.js';
export * from './report.js';
