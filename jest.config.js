import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/{apps,libs,test}/**/*.spec.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
  testEnvironmentOptions: { customExportConditions: ['lichina-source', 'node', 'node-addons'] },
  testTimeout: 120_000,
  // Jest would leave a core free, though many of these tests only wait for a socket or a disk.
  maxWorkers: availableParallelism() + 1,
  // Jest keeps each file's modules, and a large heap is slow to collect.
  workerIdleMemoryLimit: '700MB',
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
};
