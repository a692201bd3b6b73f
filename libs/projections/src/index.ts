export { audienceOf, Chronicle } from './chronicle.js';
export { isCursor } from './cursors.js';
export { type Dossier, dossiersOf } from './dossiers/dossiers.js';
export * from './notices.js';
export { Sight } from './sight.js';
export type { SeatView, View } from './view.js';
export * from './words/index.js';
export * from './lists/listing.js';
export * from './lists/tallies.js';
