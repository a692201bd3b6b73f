import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/{apps,libs,test}/**/*.spec.ts'],
  // Jest's own runner would load the whole server anew for each file. With this one, files share their modules, so a
  // test must put back any global that it changes.
  runner: 'jest-light-runner/child-process',
  setupFiles: ['<rootDir>/test/runner/setup.js'],
  reporters: ['default', '<rootDir>/test/runner/time-limit.js'],
  // Jest would leave a core free, though many of these tests only wait for a timer, a socket or a disk.
  maxWorkers: availableParallelism() + 2,
};
