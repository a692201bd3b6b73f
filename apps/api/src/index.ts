export { startServer, type Server, type ServerParts } from './server.js';
export { readSettings, type Settings } from './settings.js';
