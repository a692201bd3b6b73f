import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { IndexFile } from './index-file.js';

expose(new IndexFile(), workerData as Endpoint);
