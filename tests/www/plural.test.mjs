import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.mjs';

const { t } = await load('i18n/index.ts');

test('a count of 1 takes the singular, and no other does', () => {
  const cases = [
    [['{0} rounds', '1'], '1 round'],
    [['{0} rounds', '1.5'], '1.5 rounds'],
    [['{0} rounds', '1,001'], '1,001 rounds'],
    [['Cancelled after {0} rounds.', 0], 'Cancelled after 0 rounds.'],
    [['Give a grid of {0} rows, each of {1} symbol ids.', 3, 1], 'Give a grid of 3 rows, each of 1 symbol id.'],
    [['There are {0} strips, for {1} reels.', 1, 5], 'There is 1 strip, for 5 reels.'],
    [['{0} scatters trigger {1} free spins.', 1, 1], '1 scatter triggers 1 free spin.'],
    [['Line {0} has more cells.', 1], 'Line 1 has more cells.'],
    [['Payline {0} repeats.', 1], 'Payline 1 repeats.'],
  ];
  for (const [call, text] of cases) assert.equal(t(...call), text);
});
