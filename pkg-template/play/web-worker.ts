import { answer } from './service.js';

addEventListener('message', ({ data }) => postMessage(answer(data)));
