import * as slotmath from 'slotmath';
import wasmUrl from 'slotmath/slotmath.wasm?url';
import { use } from './use.js';

addEventListener('message', async () => {
  await slotmath.init(wasmUrl);
  postMessage(await use(slotmath));
});
