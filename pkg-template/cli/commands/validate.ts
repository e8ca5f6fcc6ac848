import { plural } from '../../format.js';
import { validate } from '../../node.js';
import { defineCommand } from '../command.js';
import { FILE_FLAG, JSON_FLAG, readDesignFile } from '../input.js';
import { note, printResult } from '../terminal.js';
import { describeIssues, refuseIfStrict } from '../warnings.js';

export default defineCommand({
  summary: "List all of a design's errors and warnings",
  operands: ['[DESIGN]'],
  flags: { ...FILE_FLAG, ...JSON_FLAG },
  async run(flags, [operand]) {
    const { path, bytes } = await readDesignFile(flags.file, operand);
    const result = validate(bytes);
    const { valid, errors, warnings } = result;
    const counts = `${plural(errors.length, 'error')}, ${plural(warnings.length, 'warning')}`;
    printResult(result, flags.json, () => [
      describeIssues('error', errors),
      describeIssues('warning', warnings),
      valid && `${path} is valid: ${counts}.`,
    ]);
    if (!valid) {
      note(`${path} is not valid: ${counts}.`);
      process.exitCode = 1;
    } else {
      refuseIfStrict(warnings);
    }
  },
});
