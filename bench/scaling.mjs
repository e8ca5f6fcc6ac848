// How time and the engine's memory grow with ten times the work. Each case runs in a process of its own.
import { analyze, simulate } from 'slotmath';
import { initSync } from '../pkg/generated/slotmath.js';
import { cascadeGame, edited, rangeGame, rareGame, reelGame } from './designs.mjs';
import { GROWN } from './grown.mjs';
import { bestSeconds, duration, header, inNewProcess, megabytes, row } from './measure.mjs';

/** @type {Record<string, (scale: number, edit: number) => unknown>} */
const CASES = {
  'Outcomes on the same ranges, 13 to 130: pools and RTP': (scale, edit) => analyze(rangeGame({ copies: scale, edit })),
  'Different rare ranges, 10 to 100: pools and RTP': (scale, edit) => analyze(rareGame(10 * scale, edit)),
  'Paylines, 20 to 200: pools and RTP': (scale, edit) => analyze(rangeGame({ lines: 20 * scale, edit })),
  'Pool size, 1,000 to 10,000: pools and RTP': (scale, edit) => analyze(rangeGame({ size: 1000 * scale, edit })),
  'Pool size with algorithm 2, 1,000 to 10,000: pools and RTP': (scale, edit) =>
    analyze(rangeGame({ size: 1000 * scale, algorithm: 2, edit })),
  'Stops, 40 to 400 a strip: exact figures': (scale, edit) => analyze(reelGame({ copies: scale, edit })),
  'Stops of a cluster cascade: first estimate': (scale, edit) => analyze(cascadeGame('cluster', edit, scale)),
  'Reel sets, 6 to 60: figures': (scale, edit) => analyze(edited(GROWN['Reel sets'](6 * scale), edit)),
  'States, 3 to 30: figures': (scale, edit) => analyze(edited(GROWN.States(3 * scale), edit)),
  'Prizes of a coin, 10 to 100: figures': (scale, edit) => analyze(edited(GROWN['Prizes of a coin'](10 * scale), edit)),
  'Rounds, 10^6 to 10^7: simulate': (scale) => simulate(rangeGame(), { spins: 1e6 * scale }),
};

const [name, scale] = process.argv.slice(2);
const work = CASES[name ?? ''];

if (work) {
  work(Number(scale), 0);
  // The engine is running already, so this only returns its exports.
  const bytes = initSync({ module: new Uint8Array() }).memory.buffer.byteLength;
  let edits = 0;
  console.log(JSON.stringify({ bytes, seconds: bestSeconds(() => work(Number(scale), ++edits), 2) }));
} else {
  header('Ten times the', 'Time', 'Wasm memory');
  for (const name of Object.keys(CASES)) {
    const [usual, tenfold] = ['1', '10'].map((scale) => inNewProcess(import.meta.filename, name, scale));
    row(
      name,
      `${duration(usual.seconds)} to ${duration(tenfold.seconds)}`,
      `${megabytes(usual.bytes)} to ${megabytes(tenfold.bytes)}`,
    );
  }
}
