import process from 'node:process';
import base from '../runner/sandbox.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/soak/*.soak.ts'],
  maxWorkers: 1,
  testTimeout: process.env.SOAK === 'short' ? 300_000 : 1_800_000,
};
