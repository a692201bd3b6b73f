// `#projections/lists`: all that the index's worker needs, so that it starts without the rest.
export * from './counts.js';
export * from './history.js';
export * from './listing.js';
