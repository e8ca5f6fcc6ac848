// The time of each main task on one core, beside the baseline.
import {
  analyze,
  createGame,
  roundDistribution,
  simulate,
  solve,
  solveStrips,
  spinLogCsv,
  toOutcomeGame,
} from 'slotmath';
import { secondsPerBoard } from './baseline.mjs';
import { cascadeGame, edited, example, fixedGame, largeGame, rangeGame, reelGame, tumblingGame } from './designs.mjs';
import { bestSeconds, duration, header, rounded, row } from './measure.mjs';

const FINE_ERROR = 0.001;

const ranges = rangeGame();
const fixed = fixedGame();
const [servedReels, servedPools] = [createGame(reelGame()), createGame(ranges)];
const [wilds, coins] = [example('expanding-wilds'), example('hold-and-win')];
let edits = 0;

/** @param {number} n */
const random = (n) => Math.floor(Math.random() * n);
const weights = () => ({ BASE: reweighted().outcomeTables?.BASE?.outcomes.map(({ weight }) => weight) });

function reweighted() {
  for (const outcome of ranges.outcomeTables?.BASE?.outcomes.slice(0, 1) ?? []) outcome.weight++;
  return ranges;
}

/** @type {(times: number, work: () => unknown) => number} */
const perCall = (times, work) =>
  bestSeconds(() => {
    for (let time = 0; time < times; time++) work();
  }) / times;

/** @type {(design: import('slotmath').DesignInput, spins: number, boards?: boolean) => number} */
const perRound = (design, spins, boards) => bestSeconds(() => simulate(design, { spins, boards })) / spins;

/** @param {import('slotmath').SolveStripsOptions} targets */
const solvedStrips = (targets) => solveStrips(edited(example('reels-lines'), ++edits), targets);

/** Time × variance is the same at any precision, so a short run tells what a long one takes. */
function timeToFineError() {
  const design = tumblingGame(++edits);
  const seconds = bestSeconds(() => analyze(design), 1);
  return seconds * ((analyze(design).stdErrors.rtp ?? 0) / FINE_ERROR) ** 2;
}

/** @type {Record<string, () => number>} The seconds of each task. */
const TASKS = {
  'Weight edit to exact RTP': () => perCall(200, () => analyze(reweighted())),
  'Preview of a weight edit': () => perCall(5000, () => servedPools.preview({ weights: weights() })),
  'Pay edit to new pools and RTP': () => bestSeconds(() => analyze(rangeGame({ edit: ++edits }))),
  'The same with pools of algorithm 2': () => bestSeconds(() => analyze(rangeGame({ algorithm: 2, edit: ++edits }))),
  'Solve weights for RTP and hit rate': () => bestSeconds(() => solve(reweighted(), { rtp: 0.96, hitRate: 0.28 })),
  'Distribution of a round': () => bestSeconds(() => roundDistribution(reweighted())),
  'Exact figures of a reel game with a cycle of 10^8': () => bestSeconds(() => analyze(reelGame({ edit: ++edits }))),
  'Stop edit to exact RTP, 50 lines on strips of 200': () =>
    perCall(10, () => createGame(largeGame(++edits)).preview()),
  'Solve strips for RTP': () => bestSeconds(() => solvedStrips({ rtp: 0.94 })),
  'Solve strips for RTP, hit rate and feature odds': () =>
    bestSeconds(() => solvedStrips({ rtp: 0.94, hitRate: 0.28, triggerRate: 1 / 150 }), 1),
  'First estimate of a cluster cascade': () => bestSeconds(() => analyze(cascadeGame('cluster', ++edits))),
  'First estimate of the tumbling game': () => bestSeconds(() => analyze(tumblingGame(++edits))),
  'Its RTP to 0.1 points, by analysis': timeToFineError,
  'The same by plain simulation': () =>
    perRound(tumblingGame(), 1e6) * ((analyze(tumblingGame()).stdDev ?? 0) / FINE_ERROR) ** 2,
  'The tumbling game to round tables, three modes': () => bestSeconds(() => toOutcomeGame(tumblingGame(++edits)), 1),
  'Round with board, visuals and check': () => perRound(fixed, 5e5),
  'Round without boards': () => perRound(fixed, 2e7, false),
  'Round written as CSV': () => bestSeconds(() => [...spinLogCsv(fixed, { spins: 1e5 })]) / 1e5,
  'Round of a reel game': () => perRound(reelGame(), 5e6),
  'Round with expanding wilds and reel sets': () => perRound(wilds, 1e6),
  'Round of a 5 × 5 cluster cascade': () => perRound(cascadeGame('cluster'), 2e6),
  'Round of a ways cascade': () => perRound(cascadeGame('ways'), 2e6),
  'Round of the tumbling game': () => perRound(tumblingGame(), 2e6),
  'Round of a hold-and-win game': () => perRound(coins, 3e6),
  'Served round on strips': () => perCall(2e4, () => servedReels.playRound({ random })),
  'Served round on pools': () => perCall(2e4, () => servedPools.playRound({ random })),
};

// `node bench/speed.mjs strips` times only the tasks whose names hold that word.
const [word = ''] = process.argv.slice(2);
let board = secondsPerBoard();
header('Task', 'Time', 'Boards');
row('One board in plain JavaScript', duration(board), '1');
for (const [task, measure] of Object.entries(TASKS).filter(([task]) => task.includes(word))) {
  const [before, seconds] = [board, measure()];
  board = secondsPerBoard();
  row(task, duration(seconds), rounded(seconds / Math.min(before, board)));
}
