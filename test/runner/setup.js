import { register } from 'node:module';

register('./typescript-hooks.js', import.meta.url);
process.setSourceMapsEnabled(true);
// The processes that these tests start end too soon to gain from V8's optimiser, and save a fifth of their CPU without it.
process.env.CHILD_FLAGS = '--no-opt';

// A server that a failed test has left open must not keep its worker alive after the run.
process.on('disconnect', () => process.exit());
