import { once } from 'node:events';
import { Agent, createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { URL } from 'node:url';

const HOST = '127.0.0.1';

/** Gives each request, and each socket, to the next of the nodes in turn, dead or alive. */
export async function startProxy(urls) {
  const ports = urls.map((url) => Number(new URL(url).port));
  // Idle connections go before a node would close them, which could fail a request that is just being sent.
  const agent = new Agent({ keepAlive: true, timeout: 1000 });
  const clients = new Set();
  const served = { requests: 0, sockets: 0 };

  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    const { method, url: path, headers } = request;
    const port = ports[served.requests++ % ports.length];
    const upstream = forward({ host: HOST, port, agent, method, path, headers }, (reply) => {
      reply.on('error', () => response.destroy());
      const { connection: _, 'keep-alive': __, ...endToEnd } = reply.headers;
      reply.pipe(response.writeHead(reply.statusCode, endToEnd));
    });
    request.pipe(upstream.on('error', () => response.destroy()));
  });

  server.on('upgrade', ({ url, headers }, client, head) => {
    const node = connect({ host: HOST, port: ports[served.sockets++ % ports.length], noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    node.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    node.write(head);
    client.pipe(node).pipe(client);
    node.on('error', () => client.destroy());
    client.on('error', () => node.destroy()).on('close', () => node.destroy());
  });

  server.on('connection', (client) => clients.add(client.on('close', () => clients.delete(client))));
  await once(server.listen(0, HOST), 'listening');
  return {
    url: `http://${HOST}:${server.address().port}/graphql`,
    served,
    close() {
      server.close();
      for (const client of clients) client.destroy();
      agent.destroy();
    },
  };
}
