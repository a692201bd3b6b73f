// The server as a process: what `lichina serve` and `nest start` run.
import { setFlagsFromString } from 'node:v8';
import { t } from '#words/process';

// On a large machine V8 would let garbage grow to three times what is in use, and a long answer makes much of it.
setFlagsFromString('--heap-growing-percent=20');
// Commands that wait for the disk look long-lived to V8, which then recompiles the code that makes them, and stalls.
setFlagsFromString('--no-allocation-site-pretenuring');
// This thread's heap is laid out already. Each worker's would take three times this, or what `npm start` gives.
setFlagsFromString('--max-semi-space-size=4');

const LISTEN_FAULTS = ['EADDRINUSE', 'EACCES', 'EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'] as const;

function explain(error: NodeJS.ErrnoException): never {
  const fault =
    ['listen', 'getaddrinfo'].includes(String(error.syscall)) && LISTEN_FAULTS.find((code) => code === error.code);
  throw fault ? new Error(`${t(`startup.listen.${fault}`)} (${error.message})`) : error;
}

// The handlers come before the slow imports, and stay, since a terminal and npm may each pass on the same signal.
const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
const settings = (await import('./settings.js')).readSettings(process.env);
const { startServer } = await import('./server.js');
const server = await startServer(settings).catch(explain);
// Node's own report would print the error whole, with any secret that it quotes.
process.on('uncaughtException', (err) => {
  server.log.fatal({ err }, 'Lichina has crashed');
  process.exit(1);
});
await signalled;
await server.close();
