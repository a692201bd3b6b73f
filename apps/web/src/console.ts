import './styles/console.css';
import { createClient, type Sink, type SubscribePayload } from 'graphql-ws';

// The page loads these prebuilt.
declare const React: { createElement(component: unknown, props: object): unknown };
declare const ReactDOM: { createRoot(element: Element | null): { render(node: unknown): void } };
declare const GraphiQL: unknown;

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

const socket = createClient({ url: `${location.origin.replace('http', 'ws')}/graphql` });

/** Every operation goes over the socket, with the token that the editor holds when it starts. */
const fetcher = (operation: SubscribePayload, options?: { headers?: Record<string, string> }): unknown => ({
  subscribe(observer: Sink) {
    const authorization = new Headers(options?.headers).get('authorization');
    const unsubscribe = socket.subscribe(
      { ...operation, extensions: { authorization } },
      {
        ...observer,
        error(errors) {
          observer.next({ errors: Array.isArray(errors) ? errors : [{ message: 'The connection was lost.' }] });
          observer.complete();
        },
      },
    );
    return { unsubscribe };
  },
});

// Its history holds tokens, so none of it may outlive the tab.
for (const key of Object.keys(localStorage)) if (key.startsWith('graphiql:')) localStorage.removeItem(key);

ReactDOM.createRoot(document.querySelector('main')).render(
  React.createElement(GraphiQL, {
    fetcher,
    storage: sessionStorage,
    defaultQuery: WELCOME,
    defaultEditorToolsVisibility: 'headers',
  }),
);
