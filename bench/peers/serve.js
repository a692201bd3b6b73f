// Runs one peer's server, and prints its address: node serve.js NAME
import { HOST } from './game.js';

const { start } = await import(`./${process.argv[2]}-server.js`);
console.log(JSON.stringify({ url: `http://${HOST}:${await start()}` }));
