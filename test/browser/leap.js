// Loaded into a server under test. Each SIGUSR2 puts its clock forward by a quarter of an hour.
import process from 'node:process';

const { now } = Date;
let ahead = 0;
Date.now = () => now() + ahead;
process.on('SIGUSR2', () => (ahead += 15 * 60_000));
