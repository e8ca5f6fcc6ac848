// The time of each main task on one core, beside the baseline.
import { analyze, createGame, roundDistribution, simulate, solve, spinLogCsv } from 'slotmath';
import { secondsPerBoard } from './baseline.mjs';
import { cascadeGame, example, fixedGame, largeGame, rangeGame, reelGame, tumblingGame } from './designs.mjs';
import { against, bestSeconds, duration, header, rounded, row } from './measure.mjs';

const ranges = rangeGame();
const fixed = fixedGame();
const [servedReels, servedPools] = [createGame(reelGame()), createGame(ranges)];
const [wilds, coins] = [example('expanding-wilds'), example('hold-and-win')];
let edits = 0;

/** @param {number} n */
const random = (n) => Math.floor(Math.random() * n);
/** @param {() => unknown} work */
const repeated = (work) => (/** @type {number} */ times) => {
  for (let time = 0; time < times; time++) work();
};
const weights = () => ({ BASE: reweighted().outcomeTables?.BASE?.outcomes.map(({ weight }) => weight) });

function reweighted() {
  for (const outcome of ranges.outcomeTables?.BASE?.outcomes.slice(0, 1) ?? []) outcome.weight++;
  return ranges;
}

/** @type {{ task: string, goal?: number, units: number, work: (units: number) => unknown }[]} */
const TASKS = [
  {
    task: 'Weight edit to exact RTP',
    goal: 5000,
    units: 200,
    work: (length) => Array.from({ length }, () => analyze(reweighted())),
  },
  { task: 'Pay edit to new pools and RTP', goal: 8e5, units: 1, work: () => analyze(rangeGame({ edit: ++edits })) },
  {
    task: 'Solve for RTP and hit rate',
    goal: 1e5,
    units: 1,
    work: () => solve(reweighted(), { rtp: 0.96, hitRate: 0.28 }),
  },
  { task: 'Distribution of a round', goal: 1e6, units: 1, work: () => roundDistribution(reweighted()) },
  {
    task: 'Exact figures of a 10^8-stop reel game',
    goal: 2.5e6,
    units: 1,
    work: () => analyze(reelGame({ edit: ++edits })),
  },
  { task: 'Round with board, visuals and check', goal: 3, units: 5e5, work: (spins) => simulate(fixed, { spins }) },
  { task: 'Round without boards', goal: 0.125, units: 2e7, work: (spins) => simulate(fixed, { spins, boards: false }) },
  { task: 'Round of a reel game', goal: 0.5, units: 5e6, work: (spins) => simulate(reelGame(), { spins }) },
  { task: 'Round with expanding wilds and reel sets', units: 1e6, work: (spins) => simulate(wilds, { spins }) },
  {
    task: 'Preview of a weight edit',
    goal: 100,
    units: 5000,
    work: repeated(() => servedPools.preview({ weights: weights() })),
  },
  {
    task: 'Stop edit to exact RTP, 50 lines of 200 stops',
    goal: 5e4,
    units: 10,
    work: repeated(() => createGame(largeGame(++edits)).preview()),
  },
  { task: 'Served round on strips', goal: 100, units: 2e4, work: repeated(() => servedReels.playRound({ random })) },
  { task: 'Served round on pools', goal: 150, units: 2e4, work: repeated(() => servedPools.playRound({ random })) },
  {
    task: 'Round of a 5 × 5 cluster cascade',
    goal: 1.6,
    units: 2e6,
    work: (spins) => simulate(cascadeGame('cluster'), { spins }),
  },
  { task: 'Round of a ways cascade', goal: 1.5, units: 2e6, work: (spins) => simulate(cascadeGame('ways'), { spins }) },
  { task: 'Estimate of a cluster cascade', units: 1, work: () => analyze(cascadeGame('cluster', ++edits)) },
  { task: 'Round of a tumbling game', goal: 2, units: 2e6, work: (spins) => simulate(tumblingGame(), { spins }) },
  { task: 'Round of a hold-and-win game', goal: 0.8, units: 3e6, work: (spins) => simulate(coins, { spins }) },
  { task: 'First estimate of a tumbling game', goal: 1e7, units: 1, work: () => analyze(tumblingGame(++edits)) },
  { task: 'Round written as CSV', units: 1e5, work: (spins) => [...spinLogCsv(fixed, { spins })] },
];

header('Task', 'Time', 'Boards', 'Goal, in boards');
row('Baseline: one board in plain JavaScript', duration(secondsPerBoard()), '1', '');
for (const { task, goal, units, work } of TASKS) {
  const before = secondsPerBoard();
  const seconds = bestSeconds(() => work(units)) / units;
  const boards = seconds / Math.min(before, secondsPerBoard());
  row(task, duration(seconds), rounded(boards), goal ? against(rounded(goal), boards <= goal) : '');
}
