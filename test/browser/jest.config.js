import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  testMatch: ['<rootDir>/test/browser/*.browser.ts'],
  testTimeout: 900_000,
  workerIdleMemoryLimit: undefined,
};
