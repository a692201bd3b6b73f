// node flood.mjs '{ url, transport, headers, query, variables }': sends 2,000 operations a second, whatever the answers.
// It prints a line once it has loaded, begins at the first input, and prints its counts and ends when the input does.
import console from 'node:console';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setInterval } from 'node:timers';
import WebSocket from 'ws';

const PER_SECOND = 2000;
const CONNECTIONS = 100;

const { url, transport, headers, query, variables } = JSON.parse(process.argv[2]);
const counts = { sent: 0, answered: 0, refused: 0 };

function count(answer) {
  counts[answer.includes('"errors"') || answer.includes('"type":"error"') ? 'refused' : 'answered'] += 1;
}

function overSocket() {
  let socket;
  let ready = false;
  const connect = () => {
    ready = false;
    socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', { headers });
    socket.on('open', () => socket.send(JSON.stringify({ type: 'connection_init', payload: headers })));
    socket.on('message', (data) => {
      if (ready && !data.includes('"type":"complete"')) count(data);
      ready = true;
    });
    socket.on('error', () => {}).on('close', connect);
  };
  connect();
  return (id) => {
    if (ready) socket.send(JSON.stringify({ id: String(id), type: 'subscribe', payload: { query, variables } }));
    return ready;
  };
}

function overHttp() {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const options = { method: 'POST', agent, headers: { ...headers, 'content-type': 'application/json' } };
  const body = JSON.stringify({ query, variables });
  return () =>
    request(url, options, async (reply) => count((await reply.toArray()).join('')))
      .on('error', () => {})
      .end(body);
}

const send = transport === 'socket' ? overSocket() : overHttp();
console.log('ready');
await once(process.stdin, 'data');
const began = performance.now();
setInterval(() => {
  const due = ((performance.now() - began) * PER_SECOND) / 1000;
  while (counts.sent < due && send(counts.sent)) counts.sent += 1;
}, 5);

process.stdin.resume().on('end', () => {
  console.log(JSON.stringify(counts));
  process.exit();
});
