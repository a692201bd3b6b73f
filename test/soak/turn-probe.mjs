// Loaded into the server. On SIGUSR2 it prints the longest turn of the event loop since the last time, and the peak memory.
import console from 'node:console';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setInterval } from 'node:timers';
import { isMainThread } from 'node:worker_threads';

function clocks() {
  const { user, system } = process.cpuUsage();
  return [performance.now(), (user + system) / 1000];
}

if (isMainThread) {
  let longestMs = 0;
  let before = clocks();
  setInterval(() => {
    const now = clocks();
    // The lesser of the time and the CPU used, so that other programs on the machine do not count.
    longestMs = Math.max(longestMs, Math.min(now[0] - before[0], now[1] - before[1]));
    before = now;
  }, 1).unref();
  process.on('SIGUSR2', () => {
    const peakMB = Math.round(process.resourceUsage().maxRSS / 1024);
    console.log(JSON.stringify({ longestTurnMs: Math.round(longestMs), peakMB }));
    longestMs = 0;
  });
}
