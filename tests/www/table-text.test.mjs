import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english, load } from './load.mjs';

const { copyText } = await load('table/copy.ts');
const { planPaste } = await load('table/plan.ts');

const column = (template, key, editor) => ({
  label: { template, args: [] },
  value: (row) => row[key],
  editor: editor && { ...editor, set: (row, value) => ({ ...row, [key]: value }) },
});
const sheet = {
  columns: [
    { ...column('ID', 'id', { kind: 'text' }), isKey: true },
    { ...column('Pay ×', 'pay', { kind: 'number', rule: {} }), aliases: ['pay'] },
    { ...column('Weight', 'weight', { kind: 'number', rule: {} }), whenMissing: 'ask' },
    column('Chance', 'chance'),
  ],
  rows: [
    { id: 'A', pay: 1, weight: 1, note: 'kept' },
    { id: 'B', pay: 2, weight: 2 },
  ],
  create: () => ({ id: 'NEW', pay: 0, weight: 0 }),
  maxRows: 3,
};
const START = { row: 0, column: 0 };
const refusal = (text, at = START) => english(planPaste(sheet, text, at).problem);

test('one table, however a spreadsheet wrote it', () => {
  const forms = {
    tabs: 'A\t0.5\t12000\nC\t2\t30\n',
    'CRLF, a mark and empty rows': '\uFEFF\r\nA\t0.5\t12000\r\n\t\t\r\nC\t2\t30\r\n\r\n',
    comments: '// v2; draft, to check\nA\t0.5\t12000\n// B\t1\t1\nC\t2\t30',
    'thousands separators': 'A\t0.5\t12,000\nC\t2\t30',
    'semicolons and decimal commas': 'sep=;\nA;0,5;12.000\nC;2;30',
    'commas and quotes': 'A,0.5,"12,000"\nC,2,30',
    'a title, a header in another order and a total':
      'My game\n\nweight\tid\tPay (x)\n12000\tA\t0.5x\n30\tC\t2x\nTotal',
    'a Chinese header': 'ID\t賠付 ×\t權重\nA\t0.5\t12000\nC\t2\t30',
  };
  const expected = [
    { id: 'A', pay: 0.5, weight: 12000, note: 'kept' },
    { id: 'C', pay: 2, weight: 30 },
  ];
  for (const [name, text] of Object.entries(forms))
    assert.deepEqual(planPaste(sheet, text, START).result?.rows, expected, name);
});

test('cells without a header land where they are pasted, and the table grows', () => {
  const { rows } = planPaste(sheet, '1,5\n2,25\n', { row: 1, column: 2 }).result;
  assert.deepEqual(
    rows.map(({ id, weight }) => [id, weight]),
    [
      ['A', 1],
      ['B', 1.5],
      ['NEW', 2.25],
    ],
  );
});

test('some columns of known rows update them, and an unknown column is left out', () => {
  const { layout, result } = planPaste(sheet, 'ID\tWeight\tOwner\nB\t7\tme', START);
  assert.deepEqual([result.rows, result.removed], [[sheet.rows[0], { id: 'B', pay: 2, weight: 7 }], []]);
  assert.deepEqual(layout.targets, [sheet.columns[0], sheet.columns[2], null]);
});

test('other rows under a header with the key replace the table, unless the user keeps them', () => {
  const { rows, removed } = planPaste(sheet, 'ID\tWeight\nC\t7', START).result;
  assert.deepEqual([rows, removed], [[{ id: 'C', pay: 0, weight: 7 }], ['A', 'B']]);
  assert.deepEqual(planPaste(sheet, 'ID\tWeight\nC\t7', START, { others: 'keep' }).result.rows, [
    ...sheet.rows,
    ...rows,
  ]);
});

test('an ambiguous number is asked about, and the answer holds for all', () => {
  const text = 'A\t1\t1.250\nB\t2\t3.000';
  const { result, questions } = planPaste(sheet, text, START);
  assert.deepEqual([result, english(questions[0].text)], [undefined, '“1.250” could mean 1.25 or 1250.']);
  assert.deepEqual(
    planPaste(sheet, text, START, { mark: ',' }).result.rows.map(({ weight }) => weight),
    [1250, 3000],
  );
});

test('a new row gets no value that was not pasted or given', () => {
  const text = 'ID\tPay\tMass\nA\t5\t8\nC\t6\t9';
  const weights = (answers) => planPaste(sheet, text, START, answers).result?.rows.map(({ weight }) => weight);
  assert.equal(weights({}), undefined);
  assert.deepEqual(weights({ Weight: '40' }), [1, 40]);
  assert.deepEqual(weights({ 'column 2': '2' }), [8, 9]);
});

test('positions may count from 0 or 1, and are asked about where they do not show which', () => {
  const reel = (key) => column(key, key, { kind: 'number', rule: { min: 1, max: 3 } });
  const lines = { columns: [reel('a'), reel('b')], rows: [{}], lastPosition: 3 };
  const read = (text, answers) => planPaste(lines, text, START, answers).result?.rows[0];
  assert.deepEqual([read('0\t2'), read('1\t3'), read('1\t2')], [{ a: 1, b: 3 }, { a: 1, b: 3 }, undefined]);
  assert.deepEqual(read('1\t2', { first: '0' }), { a: 2, b: 3 });
});

test('what cannot be pasted whole is refused with its line', () => {
  assert.equal(refusal('A\t1\t2\n\nB\tlots\t3'), 'Line 3, Pay ×: “lots” is not a number.');
  assert.equal(refusal('A\t1.5\t2,5'), '“1.5” and “2,5” use different decimal marks.');
  assert.equal(refusal('A\t1\t2\t3\t4'), 'Line 1 has more cells than there are columns.');
  assert.equal(refusal('A\nB\nC\nD'), 'This table holds at most 3 rows.');
  assert.match(refusal('1\n2', { row: 0, column: 3 }), /computed/);
  assert.match(refusal('Weight\tweight\n1\t2'), /Two columns are read as “Weight”/);
  assert.equal(refusal('ID\tWeight\nC\t1\nC\t2'), 'Lines 2 and 3 both have the ID “C”.');
  assert.equal(refusal('B\t1'), 'Line 1, ID: “B” is taken.');
});

test('a copied name is never a formula, and comes back as it was', () => {
  const rows = [{ id: '=1+1', pay: 0.5, weight: 3 }];
  const text = copyText({ ...sheet, rows });
  assert.equal(text, 'ID\tPay ×\tWeight\tChance\n"\'=1+1"\t0.5\t3\t');
  assert.deepEqual(planPaste(sheet, text, START).result.rows, rows);
  assert.equal(
    copyText(sheet, [
      { row: 1, column: 1 },
      { row: 1, column: 2 },
    ]),
    '2\t2',
  );
});

test('a blank line in a column never moves the cells below it up', () => {
  const limits = {
    columns: [column('Max', 'max', { kind: 'number', rule: { optional: true } })],
    rows: [1, 2, 3, 4].map((max) => ({ max })),
  };
  const maxima = (text) => planPaste(limits, text, START).result.rows.map(({ max }) => max);
  assert.deepEqual(maxima('55\n\n33\n'), [55, undefined, 33, 4]);
  assert.deepEqual(maxima('\n// note\n33'), [undefined, 33, 3, 4]);
  assert.equal(refusal('5\n\n7', { row: 0, column: 2 }), 'Line 2 is blank. Fill it or close the gap.');
});

test('a short column under its header starts at the row in hand, and a full one at the top', () => {
  const weights = (text) => planPaste(sheet, text, { row: 1, column: 0 }).result.rows.map(({ weight }) => weight);
  assert.deepEqual(weights('Weight\n9'), [1, 9]);
  assert.deepEqual(weights('Weight\n8\n9'), [8, 9]);
});

test('a copy has the names, and no floating-point error in its computed figures', () => {
  const named = {
    ...sheet,
    hidden: [{ ...column('Name', 'name', { kind: 'text' }), standsForKey: true }, column('Unused', 'unused')],
    rows: [{ id: 'A', name: 'Ace', pay: 1, weight: 2, chance: 0.1 + 0.2 }],
  };
  assert.equal(copyText(named), 'ID\tName\tPay ×\tWeight\tChance\nA\tAce\t1\t2\t0.3');
});

test('a line break or a leading space does not let a formula through', () => {
  for (const id of ['=1+\n1', ' =1+1']) {
    const text = copyText({ ...sheet, rows: [{ id, pay: 1, weight: 1 }] });
    assert.ok(text.includes(`"'${id}"`), text);
    assert.equal(planPaste(sheet, text, START).result.rows[0].id, id.trim());
  }
});
