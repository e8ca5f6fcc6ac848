import * as slotmath from 'slotmath';
import { use } from './use.js';

console.log(JSON.stringify(await use(slotmath)));
