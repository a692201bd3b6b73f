/* eslint-disable @typescript-eslint/no-explicit-any -- a result has whatever shape its query gives it */
import { Socket } from './socket.js';

/** The first error of a result. */
export class Refusal extends Error {
  readonly code: string;
  readonly extensions: Record<string, unknown>;

  constructor({ message, extensions }: { message: string; extensions: any }) {
    super(`${extensions?.code}: ${message}`);
    this.code = extensions?.code;
    this.extensions = extensions;
  }
}

/** The code that a request is refused with, or 'OK'. */
export const codeOf = (request: Promise<unknown>) =>
  request.then(
    () => 'OK',
    (error) => (error instanceof Refusal ? error.code : Promise.reject(error)),
  );

/** One caller, over HTTP. */
export class Client {
  id = '';
  name = '';
  recoverySecret = '';

  constructor(
    readonly url: string,
    readonly token?: string,
    readonly headers: Record<string, string> = {},
  ) {}

  get authorization() {
    return this.token && `Bearer ${this.token}`;
  }

  /** Posts any body, and gives the status with the result. */
  async post(body: unknown): Promise<{ status: number; data?: any; errors?: any[] }> {
    const { authorization } = this;
    const reply = await fetch(this.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(authorization && { authorization }), ...this.headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: reply.status, ...JSON.parse(await reply.text()) };
  }

  /** Gives the data, or throws a `Refusal`. */
  async request(query: string, variables?: object): Promise<any> {
    const { data, errors } = await this.post({ query, variables });
    if (errors) throw new Refusal(errors[0]);
    return data;
  }

  connect() {
    return Socket.open(this.url, this.authorization, this.headers);
  }
}

export async function signUp(url: string, name = 'Guest', headers: Record<string, string> = {}) {
  const { signUp } = await new Client(url, undefined, headers).request(
    'mutation ($name: String!) { signUp(name: $name) { token recoverySecret account { id name } } }',
    { name },
  );
  return Object.assign(new Client(url, signUp.token, headers), signUp.account as object, {
    recoverySecret: signUp.recoverySecret as string,
  });
}
