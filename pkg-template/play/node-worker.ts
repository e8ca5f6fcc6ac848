import { parentPort } from 'node:worker_threads';
import { answer } from './service.js';

parentPort?.on('message', (request) => parentPort?.postMessage(answer(request)));
