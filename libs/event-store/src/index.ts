export * from './port.js';
export { FORMAT } from './format.js';
export { openStore, type StoreOptions } from './open.js';
export { migrate, type MigrationProgress, type MigrationResult } from './migration/migrate.js';
export { backUp } from './sqlite/backup.js';
