import { createClient } from 'graphql-ws';

// The page loads these prebuilt.
declare const React: { createElement(component: unknown, props: object): unknown };
declare const ReactDOM: { createRoot(element: Element | null): { render(node: unknown): void } };
declare const GraphiQL: { createFetcher(options: { url: string; wsClient: unknown }): Fetcher };

type Fetcher = (operation: object, options?: { headers?: Record<string, string> }) => unknown;

const WELCOME = `# Run this, then put the token under Headers:
#   { "Authorization": "Bearer <token>" }
# Subscriptions use it too.
# The book icon opens the schema.

mutation SignUp {
  signUp(name: "Sam") {
    token
  }
}
`;

const url = `${location.origin}/graphql`;
const socket = createClient({ url: url.replace('http', 'ws') });

/** A socket has no headers, so each subscription carries the token that the editor holds when it starts. */
const fetcher: Fetcher = (operation, options) => {
  const authorization = new Headers(options?.headers).get('authorization');
  const subscribe: typeof socket.subscribe = (payload, sink) =>
    socket.subscribe(
      { ...payload, extensions: { authorization } },
      {
        ...sink,
        // GraphiQL shows a result's errors, but leaves a subscription's own uncaught.
        error(errors) {
          sink.next({ errors: Array.isArray(errors) ? errors : [{ message: 'The connection was lost.' }] });
          sink.complete();
        },
      },
    );
  return GraphiQL.createFetcher({ url, wsClient: { subscribe } })(operation, options);
};

ReactDOM.createRoot(document.querySelector('main')).render(
  React.createElement(GraphiQL, { fetcher, defaultQuery: WELCOME, defaultEditorToolsVisibility: 'headers' }),
);
