import { print } from '@0no-co/graphql.web';
import { draft } from '../stored.js';
import { report } from '../ui/toast.js';
import { post } from './client.js';
import type { Document } from './graphql.js';
import { session } from './identity.js';

/** A text that left its box when it was sent, and goes back if the command is refused. */
export interface Typed {
  readonly draft: string;
  readonly text: string;
}

interface Command {
  readonly query: string;
  readonly input: object;
  readonly typed: Typed | undefined;
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a phone reaches a server at home. */
export const randomText = (bytes = 16): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Commands that have no answer yet. Each keeps its id, so sending it again does nothing twice. */
export const unanswered = draft<readonly Command[]>('outbox', []);

let previous: Promise<unknown> = Promise.resolve();

async function deliver(command: Command): Promise<unknown> {
  const { query, input, typed } = command;
  // Its sender has signed out.
  if (!unanswered.peek().includes(command)) return undefined;
  try {
    return await post(query, { input }, session.peek()?.token);
  } catch (error) {
    if (typed) draft(typed.draft, '').value = `${typed.text} ${draft(typed.draft, '').peek()}`.trim();
    report(error);
    return undefined;
  } finally {
    unanswered.value = unanswered.peek().filter((other) => other !== command);
  }
}

const enqueue = (command: Command): Promise<unknown> => (previous = previous.then(() => deliver(command)));

/** Sends after the commands before it. A refusal is shown, and gives undefined. */
export function send<Result, Input extends object>(
  document: Document<Result, { input: Input }>,
  input: NoInfer<Input>,
  typed?: Typed,
): Promise<Result | undefined> {
  const command = { query: print(document), input: { ...input, commandId: randomText() }, typed };
  unanswered.value = [...unanswered.peek(), command];
  return enqueue(command) as Promise<Result | undefined>;
}

export const resendUnanswered = (): void => unanswered.peek().forEach((command) => void enqueue(command));
