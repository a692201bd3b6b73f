import base from '../runner/sandbox.config.js';

export default {
  ...base,
  testTimeout: 900_000,
};
