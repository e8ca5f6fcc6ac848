// What a second worker gains, start-up included.
import { preparePools, simulateParallel } from 'slotmath';
import { fixedGame, tumblingGame } from './designs.mjs';
import { duration, header, row } from './measure.mjs';

/** @type {Record<string, (workers: number) => Promise<unknown>>} */
const RUNS = {
  '10^7 rounds with boards': (workers) => simulateParallel(fixedGame(), { spins: 1e7, workers }),
  '3 × 10^8 rounds without boards': (workers) => simulateParallel(fixedGame(), { spins: 3e8, boards: false, workers }),
  "The search for the tumbling game's pools, three modes": (workers) =>
    preparePools(tumblingGame(workers), { bridge: {}, workers }),
};

header('Run', 'One worker', 'Two workers');
for (const [name, run] of Object.entries(RUNS)) {
  const times = [];
  for (const workers of [1, 2]) {
    const start = performance.now();
    await run(workers);
    times.push(duration((performance.now() - start) / 1000));
  }
  row(name, ...times);
}
