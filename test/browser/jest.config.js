import base from '../runner/sandbox.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/browser/*.browser.ts'],
  testTimeout: 900_000,
};
