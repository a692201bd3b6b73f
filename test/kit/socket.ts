/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';
import { Refusal } from './client.js';

/** One operation on a socket, and all that has come for it. */
export class Run {
  /** The `data` of each result without errors. */
  readonly results: any[] = [];
  readonly errors: any[] = [];
  ended = false;
  private taken = 0;

  constructor(
    readonly id: string,
    private readonly socket: Socket,
  ) {}

  /** The next result that has not been taken. Throws a `Refusal` if an error comes instead. */
  async next(): Promise<any> {
    await this.socket.until(() => this.results.length > this.taken || this.errors.length > 0 || this.ended);
    if (this.results.length > this.taken) return this.results[this.taken++];
    throw this.errors.length > 0 ? new Refusal(this.errors[0]) : new Error('The operation has completed');
  }

  /** Waits for the end, and gives the code of its error, or 'OK'. */
  async outcome(): Promise<string> {
    await this.socket.until(() => this.ended);
    return this.errors[0]?.extensions?.code ?? 'OK';
  }

  stop() {
    this.socket.send({ id: this.id, type: 'complete' });
  }
}

/** Speaks graphql-transport-ws by hand, so that a test sees every frame. */
export class Socket {
  /** Every frame received, as it came. */
  readonly frames: string[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private closeCode: number | undefined;
  private readonly runs = new Map<string, Run>();
  private readonly activity = new EventEmitter().setMaxListeners(0);

  constructor(readonly ws: WebSocket) {
    ws.on('message', (data) => this.receive(data.toString()));
    ws.on('error', () => {});
    this.closed = new Promise((resolve) =>
      ws.on('close', (code) => {
        resolve((this.closeCode = code));
        this.activity.emit('change');
      }),
    );
  }

  /** Connected, with no handshake yet. */
  static async dial(url: string, options: WebSocket.ClientOptions = {}) {
    const socket = new Socket(new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', options));
    await once(socket.ws, 'open');
    return socket;
  }

  static async open(url: string, authorization?: string, headers?: Record<string, string>) {
    const socket = await Socket.dial(url, { headers });
    socket.send({ type: 'connection_init', payload: { authorization } });
    await socket.until(() => socket.frames.length > 0);
    return socket;
  }

  send(message: unknown) {
    this.ws.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Starts any operation. `more` goes into its payload: `extensions`, `operationName`. */
  run(query: string, variables?: object, more?: object) {
    const run = new Run(String(this.runs.size + 1), this);
    this.runs.set(run.id, run);
    this.send({ id: run.id, type: 'subscribe', payload: { query, variables, ...more } });
    return run;
  }

  /** Gives the data, or throws a `Refusal`. */
  request(query: string, variables?: object, more?: object) {
    return this.run(query, variables, more).next();
  }

  /** Resolves once all that the server had sent by the time it heard this has come. */
  async roundTrip() {
    await this.request('{ __typename }');
  }

  /** Looks again after each frame. Throws if the socket closes first. */
  async until(holds: () => unknown) {
    while (!holds()) {
      if (this.closeCode) throw new Error(`The socket closed with ${this.closeCode}`);
      await once(this.activity, 'change');
    }
  }

  async close() {
    this.ws.close(1000);
    await this.closed;
  }

  private receive(frame: string) {
    this.frames.push(frame);
    const { id, type, payload } = JSON.parse(frame);
    const run = this.runs.get(id);
    if (run) {
      if (type === 'next' && !payload.errors) run.results.push(payload.data);
      else if (type !== 'complete') run.errors.push(...(payload.errors ?? payload));
      run.ended ||= type !== 'next';
    }
    this.activity.emit('change');
  }
}
