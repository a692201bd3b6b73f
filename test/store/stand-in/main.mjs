// Usage: node test/store/stand-in/main.mjs [PORT]. Prints the connection string. SIGUSR2 cuts all connections.
import process from 'node:process';
import { StandIn } from './server.mjs';

const standIn = await StandIn.start({ port: Number(process.argv[2] ?? 0) });
process.on('SIGUSR2', () => standIn.cutConnections());
process.stdout.write(`${standIn.url}\n`);
