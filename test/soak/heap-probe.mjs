// Loaded into each thread of the server. On SIGUSR2 every one collects its garbage and prints what is left.
import console from 'node:console';
import process from 'node:process';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function weigh() {
  // Twice, since the first only clears weak references.
  collect();
  collect();
  console.log(JSON.stringify({ weighed: threadId, bytes: process.memoryUsage().heapUsed }));
}

const channel = new BroadcastChannel('weigh');
channel.onmessage = weigh;
channel.unref();
if (isMainThread) {
  process.on('SIGUSR2', () => {
    channel.postMessage(null);
    weigh();
  });
}
console.log(JSON.stringify({ probed: threadId }));
