import process from 'node:process';
import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  testMatch: ['<rootDir>/test/soak/*.soak.ts'],
  maxWorkers: 1,
  workerIdleMemoryLimit: undefined,
  testTimeout: process.env.SOAK === 'short' ? 300_000 : 1_800_000,
};
