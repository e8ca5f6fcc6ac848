import * as slotmath from 'slotmath';
import { EXPECTED, use } from './use.js';

test('slotmath works with no set-up', async () => expect(await use(slotmath)).toEqual(EXPECTED), 60_000);
