// What a second worker gains, start-up included.
import { simulateParallel } from 'slotmath';
import { fixedGame } from './designs.mjs';
import { against, duration, header, rounded, row } from './measure.mjs';

header('Run', 'One worker', 'Two workers', 'Gain', 'Goal');
for (const options of [{ spins: 1e7 }, { spins: 3e8, boards: false }]) {
  const best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const workers of [1, 2, 1, 2]) {
    const start = performance.now();
    await simulateParallel(fixedGame(), { ...options, workers });
    best[workers - 1] = Math.min(best[workers - 1] ?? 0, (performance.now() - start) / 1000);
  }
  const [one = 0, two = 0] = best;
  const name = `${rounded(options.spins)} rounds ${options.boards === false ? 'without' : 'with'} boards`;
  row(name, duration(one), duration(two), rounded(one / two), against('1.7', one / two >= 1.7));
}
