import { useEffect, useRef, useState } from 'preact/hooks';
import { follow, request } from './client.js';
import type { Document } from './graphql.js';
import { token } from './identity.js';

export interface Answer<Result> {
  /** The latest result for these variables, which stays while the next is on its way. */
  readonly data?: Result;
  readonly error?: unknown;
}

/** Runs `work` whenever `variables`, `round` or the token change, and stops the run before. */
function useAnswer<Result>(
  work: (give: (data: Result) => void, stop: AbortSignal) => Promise<void>,
  variables: unknown,
  round?: string | number,
): Answer<Result> {
  // An answer in another language is still true. An answer to another question is not.
  const question = JSON.stringify({ ...(variables as object), lang: undefined });
  const [answer, setAnswer] = useState<Answer<Result> & { question?: string }>({});
  useEffect(() => {
    const running = new AbortController();
    const set = (next: Answer<Result>): void => (running.signal.aborted ? undefined : setAnswer({ ...next, question }));
    work((data) => set({ data }), running.signal).catch((error: unknown) => set({ error }));
    return () => running.abort();
  }, [JSON.stringify(variables), round, token.value]);
  return answer.question === question ? answer : {};
}

/** Asks again when `revision` changes, but lets the last answer come first, or a slow line would never show one. */
export function useQuery<Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  revision?: unknown,
): Answer<Result> {
  const wanted = JSON.stringify([revision]);
  const [asked, setAsked] = useState(wanted);
  const [answered, setAnswered] = useState('');
  useEffect(() => {
    if (answered === asked) setAsked(wanted);
  }, [wanted, answered]);
  return useAnswer(
    (give, stop) =>
      request(document, variables, stop)
        .then(give)
        .finally(() => stop.aborted || setAnswered(asked)),
    variables,
    asked,
  );
}

interface Listener<Result, Variables> {
  /** A change of it subscribes again. */
  round?: string | number;
  /** Variables that move on as results come, and do not restart the subscription. */
  resume?(): Partial<Variables>;
  next?(result: Result): void;
  complete?(): void;
}

/** The listener is the one given when the subscription started. */
export function useSubscription<Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  listener: NoInfer<Listener<Result, Variables>> = {},
): Answer<Result> {
  return useAnswer(
    async (give, stop) => {
      const next = (result: Result): void => {
        listener.next?.(result);
        give(result);
      };
      await follow(document, () => ({ ...variables, ...listener.resume?.() }), next, token.peek(), stop);
      if (!stop.aborted) listener.complete?.();
    },
    variables,
    listener.round,
  );
}

/** For a subscription whose first result is whole, and whose others are changes to it. */
export function useChanges<Result, Variables, State>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  apply: (held: State | undefined, change: Result) => State | undefined,
  listener: NoInfer<Omit<Listener<Result, Variables>, 'next'>> = {},
): Answer<State> {
  const held = useRef<State | undefined>(undefined);
  const next = (change: Result): unknown => (held.current = apply(held.current, change));
  const { data, error } = useSubscription(document, variables, { ...listener, next });
  return { data: data ? held.current : undefined, error };
}

/** Follows `value` at most once a second, so that a burst of changes costs one query. */
export function useThrottled<Value>(value: Value): Value {
  const [settled, settle] = useState(value);
  const latest = useRef(value);
  latest.current = value;
  useEffect(() => {
    const timer = setInterval(() => settle(latest.current), 1000);
    return () => clearInterval(timer);
  }, []);
  return settled;
}
