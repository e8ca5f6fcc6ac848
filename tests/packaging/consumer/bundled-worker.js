import * as slotmath from 'slotmath';
import { use } from './use.js';

addEventListener('message', async () => {
  await slotmath.init();
  postMessage(await use(slotmath));
});
