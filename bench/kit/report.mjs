import { median } from './workload.mjs';

const HEADINGS = { cpuUs: 'CPU µs each', perSecond: 'per second', p50Ms: 'p50 ms', p99Ms: 'p99 ms' };

const figure = (value) =>
  typeof value !== 'number' ? (value ?? '') : value >= 100 ? value.toFixed(0) : value.toPrecision(3);
const line = (cells) => `| ${cells.join(' | ')} |`;

/** `rows` maps each row's name to its figures. */
export function printTable(rows) {
  const keys = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const head = ['', ...keys.map((key) => HEADINGS[key] ?? key)];
  const body = Object.entries(rows).map(([name, row]) => [name, ...keys.map((key) => figure(row[key]))]);
  console.log(`${[head, head.map(() => '---'), ...body].map(line).join('\n')}\n`);
}

export function printBar(what, value, { least = -Infinity, most = Infinity }) {
  const bar = most === Infinity ? `at least ${least}` : `at most ${most}`;
  console.log(`- ${what}: ${figure(value)} (bar: ${bar}; ${value >= least && value <= most ? 'holds' : 'SHORT'})`);
}

/** Runs the variants in turn, `runs` times over, and gives each figure's median. */
export async function interleave(variants, runs) {
  const results = Object.fromEntries(Object.keys(variants).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, variant] of Object.entries(variants)) results[name].push(await variant());
  }
  const medians = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))]));
  return Object.fromEntries(Object.entries(results).map(([name, all]) => [name, medians(all)]));
}
