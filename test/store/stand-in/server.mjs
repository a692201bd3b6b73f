import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers';
import featureStubs from '@eventstore/db-client/generated/serverfeatures_grpc_pb.js';
import features from '@eventstore/db-client/generated/serverfeatures_pb.js';
import streamStubs from '@eventstore/db-client/generated/streams_grpc_pb.js';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { append, failure, nameIn, read, subscribe, tombstone } from './calls.mjs';
import { Log } from './log.mjs';

const HOST = '127.0.0.1';
const FEATURES = new features.SupportedMethods().setMethodsList([
  new features.SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName('batchappend'),
]);

/**
 * Speaks as much of EventStoreDB's protocol as the adapter uses, and misbehaves on request.
 * Several that share a `log` are a cluster: give all but one a `leader`.
 */
export class StandIn {
  /** The stand-in that this one follows. */
  leader;
  /** Refuses connections. */
  down = false;
  /** Accepts calls and never answers. */
  silent = false;
  delayMs = 0;
  /** So many of the next appends are written, and their replies lost. */
  loseReplies = 0;
  /** So many of the next appends are written, and the connections cut before their replies. */
  cutReplies = 0;
  /** The stream of each read that it has answered, and of each event that it has sent to a subscriber. */
  /** @type {string[]} */
  streamsRead = [];
  /** @type {string[]} */
  streamsSent = [];
  /** Subscriptions that are open. */
  readers = new Set();
  #sockets = new Set();
  #grpc = new Server({ 'grpc.enable_channelz': 0, 'grpc.max_concurrent_streams': 100 });
  #listener;
  #options;

  static async start({ port = 0, log = new Log(), tls, login } = {}) {
    const standIn = Object.assign(new StandIn(), { log });
    standIn.#options = { tls, login };
    await standIn.#listen(port);
    return standIn;
  }

  get url() {
    return `esdb://${HOST}:${this.port}?tls=${Boolean(this.#options.tls)}`;
  }

  cutConnections() {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Ends subscriptions with no error. */
  endReaders() {
    for (const stop of this.readers) stop();
  }

  async stop() {
    this.#listener.close();
    this.cutConnections();
    this.#grpc.forceShutdown();
    await once(this.#listener, 'close');
  }

  async #listen(port) {
    this.#grpc.addService(featureStubs.ServerFeaturesService, {
      getSupportedMethods: (_, reply) => this.silent || reply(null, FEATURES),
    });
    this.#grpc.addService(streamStubs.StreamsService, {
      batchAppend: (call) => call.on('data', (request) => this.#append(call, request)).on('end', () => call.end()),
      read: (call) => this.#admit(call, () => this.#read(call)),
      tombstone: (call, reply) => this.#admit(call, () => reply(...tombstone(this.log, call.request)), reply),
    });
    const { tls } = this.#options;
    const injector = this.#grpc.createConnectionInjector(
      tls
        ? ServerCredentials.createSsl(null, [{ private_key: tls.key, cert_chain: tls.cert }])
        : ServerCredentials.createInsecure(),
    );
    this.#listener = createServer({ noDelay: true }, (socket) => {
      if (this.down) return socket.destroy();
      this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
      injector.injectConnection(socket);
    }).listen(port, HOST);
    await once(this.#listener, 'listening');
    this.port = this.#listener.address().port;
  }

  #admit(call, serve, fail = (error) => call.emit('error', error)) {
    const { login } = this.#options;
    if (this.silent) return;
    if (login && call.metadata.get('authorization')[0] !== `Basic ${Buffer.from(login).toString('base64')}`) {
      return fail(failure(status.UNAUTHENTICATED));
    }
    if (this.leader && call.metadata.get('requires-leader')[0] === 'true') {
      const endpoint = { 'leader-endpoint-host': HOST, 'leader-endpoint-port': this.leader.port };
      return fail(failure(status.NOT_FOUND, { exception: 'not-leader', ...endpoint }));
    }
    if (this.delayMs > 0) setTimeout(serve, this.delayMs);
    else serve();
  }

  #append(call, request) {
    this.#admit(call, () => {
      const reply = append(this.log, request);
      if (this.loseReplies > 0) this.loseReplies--;
      else if (this.cutReplies > 0) {
        this.cutReplies--;
        this.cutConnections();
      } else call.write(reply);
    });
  }

  #read(call) {
    if (call.cancelled) return;
    const options = call.request.getOptions();
    if (options.hasSubscription()) {
      const unsubscribe = subscribe(this.log, options, (response) => {
        if (response.hasEvent()) this.streamsSent.push(nameIn(response.getEvent().getEvent()));
        call.write(response);
      });
      const stop = () => {
        unsubscribe();
        this.readers.delete(stop);
        call.end();
      };
      this.readers.add(stop);
      return call.on('cancelled', stop);
    }
    if (options.hasStream()) this.streamsRead.push(nameIn(options.getStream()));
    const responses = read(this.log, options);
    if (!Array.isArray(responses)) return call.emit('error', responses);
    for (const response of responses) call.write(response);
    call.end();
  }
}
