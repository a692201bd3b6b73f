// Jest's own runner, for the browser and soak tests, which need its time limits.
import { SWC_OPTIONS } from './swc-options.js';

export default {
  rootDir: '../..',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
  testEnvironmentOptions: { customExportConditions: ['lichina-source', 'node', 'node-addons'] },
  transform: { '\\.ts$': ['@swc/jest', SWC_OPTIONS] },
};
