// The API over both transports, spoken by hand so that the load generator stays cheap. Any error fails the run.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import WebSocket from 'ws';

const agent = new Agent({ keepAlive: true, maxSockets: 50, timeout: 2000 });

export async function post(url, token, query, variables) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const [reply] = await once(
    request(url, { method: 'POST', agent, headers }).end(JSON.stringify({ query, variables })),
    'response',
  );
  const { data, errors } = await json(reply);
  if (errors) throw new Error(`${query}: ${JSON.stringify(errors)}`);
  return data;
}

export async function connect(url, token) {
  const ws = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', { perMessageDeflate: false });
  const send = (message) => ws.send(JSON.stringify(message));
  const lost = (code, reason) => {
    throw new Error(`The server closed a socket: ${code} ${reason}`);
  };
  const sinks = new Map();
  const [[{ socket }]] = await Promise.all([once(ws, 'upgrade'), once(ws, 'open')]);
  ws.on('close', lost);
  await new Promise((acknowledged) => {
    ws.on('message', (data) => {
      const { id, type, payload } = JSON.parse(data);
      if (type === 'next' && !payload.errors) sinks.get(id)(payload.data);
      else if (type === 'complete') sinks.delete(id);
      else if (type === 'connection_ack') acknowledged();
      else throw new Error(`The server answered ${data}`);
    });
    send({ type: 'connection_init', payload: { authorization: token && `Bearer ${token}` } });
  });

  /** Resolves to the first result; `sink` gets every one. `as` is another account's token. */
  function run(query, variables, { sink, as } = {}) {
    const id = randomUUID();
    send({ id, type: 'subscribe', payload: { query, variables, extensions: as && { authorization: `Bearer ${as}` } } });
    return new Promise((resolve) => sinks.set(id, (data) => (sink?.(data), resolve(data))));
  }
  return { run, bytes: () => socket.bytesRead, close: () => ws.off('close', lost).terminate() };
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

/** Like `times`, with only so many under way at once. */
export async function inTurns(count, atOnce, make) {
  const made = [];
  let next = 0;
  await times(atOnce, async () => {
    for (let i; (i = next++) < count;) made[i] = await make(i);
  });
  return made;
}
