import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { plural } from '../../format.js';
import { createGame, fingerprint } from '../../node.js';
import { defineCommand } from '../command.js';
import { UsageFailure } from '../failure.js';
import { FILE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { refuseToOverwrite, writeOutput } from '../output.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { STAKE_FLAGS } from '../round.js';
import { note, withProgress } from '../terminal.js';
import { count, word } from '../values.js';
import { version } from '../version.js';

const FORMAT_VERSION = 1;

/** The file comes first and the design may be left out, so a design is easily named in its place. */
function refuseOtherFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const [head, file] = [Buffer.alloc(4096), openSync(path, 'r')];
  const length = readSync(file, head);
  closeSync(file);
  if (length > 0 && !head.includes('"vectors":[')) {
    throw new UsageFailure(
      `${path} holds no test vectors, and would be overwritten. Name the file to write first, then the design.`,
    );
  }
}

export default defineCommand({
  summary: "Write rounds with the generator's results that give them, as JSON, to test a port or a server against",
  operands: ['FILE', '[DESIGN]'],
  flags: {
    ...FILE_FLAG,
    rounds: { short: 'n', takes: count, help: 'how many (default: 1000)' },
    ...STAKE_FLAGS,
    seed: { takes: word, help: 'chooses the rounds (default: 0)' },
    ...POOLS_FLAG,
    ...WORKERS_FLAG,
  },
  async run({ file, rounds = 1000, mode = 'base', feature, bet, seed = '0', pools, workers }, [output = '', operand]) {
    const design = await readDesign(file, operand);
    refuseToOverwrite(output, design.path, pools);
    refuseOtherFile(output);
    await prepare(design.bytes, { pools, workers });
    const game = createGame(design.bytes, { pools: await readPools(pools) });
    const vector = (index: number) => JSON.stringify(game.testVector({ mode, feature, bet, seed, index }));
    const stamp = { formatVersion: FORMAT_VERSION, engineVersion: version(), fingerprint: fingerprint(design.bytes) };
    const head = JSON.stringify({ ...stamp, seed, options: { mode, feature, bet } }).slice(0, -1);
    // A vector to a line, so that a long file is never held whole and can be compared line by line.
    function* lines(advance: (share: number) => void) {
      yield `${head},"vectors":[\n${vector(0)}`;
      for (let index = 1; index < rounds; index++) {
        advance(index / rounds);
        yield `,\n${vector(index)}`;
      }
      yield '\n]}\n';
    }
    await withProgress('Playing', (advance) => writeOutput(output, lines(advance)));
    note(`Wrote ${plural(rounds, 'round')} to ${output}.`);
  },
});
