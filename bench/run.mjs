// npm run bench -- [SCENARIO…] [--seconds S] [--runs N]. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { Argument, program } from 'commander';

const SCENARIOS = [
  'peers',
  'http',
  'day',
  'noir',
  'spectators',
  'long-game',
  'sockets',
  'ended-games',
  'eventstoredb',
  'bots',
];

program
  .description('Times Lichina through its real interfaces, on loopback. Needs Linux, taskset and two cores.')
  .addArgument(new Argument('[scenarios...]', 'none: all of them').choices(SCENARIOS))
  .option('--seconds <number>', 'the length of a measurement', Number, 6)
  .option('--runs <number>', 'how often compared variants are run, in turn', Number, 3)
  .parse();

execFileSync('taskset', ['-a', '-p', '-c', '1', String(process.pid)]);
console.log(`Node ${process.version} on ${cpus()[0].model}; servers on core 0, the load on core 1`);
for (const name of program.args.length > 0 ? program.args : SCENARIOS) {
  const { title, run } = await import(`./scenarios/${name}.mjs`);
  console.log(`\n## ${title}\n`);
  await run(program.opts());
}
process.exit();
