import { fingerprint, freezePools } from '../../node.js';
import { defineCommand } from '../command.js';
import { UsageFailure } from '../failure.js';
import { FILE_FLAG, POOLS_FLAG, readDesign, readPools } from '../input.js';
import { refuseToOverwrite } from '../output.js';
import { prepare, WORKERS_FLAG } from '../prepare.js';
import { OUTPUT_FLAG, saveDesign } from '../save-design.js';
import { print } from '../terminal.js';

export default defineCommand({
  summary: 'Write a design with its pools in it, so that no later release can change its RTP',
  operands: ['[DESIGN]'],
  flags: { ...FILE_FLAG, ...OUTPUT_FLAG, ...POOLS_FLAG, ...WORKERS_FLAG },
  async run({ file, output, pools, workers }, [operand]) {
    if (output === undefined) throw new UsageFailure('Name the file to write, with -o FILE.');
    const source = await readDesign(file, operand);
    refuseToOverwrite(output, pools);
    await prepare(source.bytes, { workers, pools });
    const frozen = freezePools(source.bytes, { pools: await readPools(pools) });
    await saveDesign(output, source, frozen);
    print(`Fingerprint ${fingerprint(frozen)}`);
  },
});
