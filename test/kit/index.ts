export { Client, Refusal, codeOf, signUp } from './client.js';
export { ChildServer } from './child-server.js';
export { ADMIN_TOKEN, tempDir } from './environment.js';
export { startTestServer, type TestServer } from './server.js';
export { Socket, type Run } from './socket.js';
export { until } from './until.js';
