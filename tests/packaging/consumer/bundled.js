import * as slotmath from 'slotmath';
import { use } from './use.js';

const worker = new Worker(new URL('./bundled-worker.js', import.meta.url), { type: 'module' });
const inWorker = new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
worker.postMessage('go');
await slotmath.init();
globalThis.results = [await use(slotmath), await inWorker];
