const { EXPORTED, exporting } = require('./exporting.cjs');
const { design, exporter, slotmath } = require('./required.cjs');

const { analyze, DesignError, simulate, simulateParallel } = slotmath;
jest.setTimeout(120_000);

test('the engine answers and refuses', () => {
  expect(analyze(design).rtp.actual.total).toBeCloseTo(0.96, 6);
  expect(analyze(design).estimated).toStrictEqual([]);
  expect(() => analyze('{')).toThrow(DesignError);
});

test('workers agree with one thread', async () => {
  const options = { spins: 120_000, seed: 1 };
  expect(await simulateParallel(design, { ...options, workers: 2 })).toEqual(simulate(design, options));
});

test('the exports work', async () => expect(await exporting(slotmath, exporter, design)).toEqual(EXPORTED));
