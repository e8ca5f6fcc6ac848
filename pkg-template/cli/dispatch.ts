// The command's own thread: picks a subcommand, runs it, and turns any failure into one message.
import { existsSync } from 'node:fs';
import { DesignError } from '../node.js';
import { closest } from './command.js';
import { COMMANDS, overview } from './commands/index.js';
import { Failure, UsageFailure } from './failure.js';
import { tell } from './main-thread.js';
import { note, print } from './terminal.js';
import { version } from './version.js';
import { describeIssues } from './warnings.js';

async function dispatch(args: string[]): Promise<void> {
  const [first = '-', ...rest] = args;
  if (first === 'help') return dispatch([...rest, '--help']);
  if (args.includes('--version')) return print(version());
  const named = COMMANDS.get(first);
  if (named) return named.run(first, rest);
  if (args.includes('--help') || args.includes('-h')) return print(overview());
  if (first.startsWith('-') || /[./\\]/.test(first) || existsSync(first)) return dispatch(['simulate', ...args]);
  const guess = closest(first, [...COMMANDS.keys()]);
  throw new UsageFailure(
    `There is no command "${first}". ${guess ? `Did you mean ${guess}?` : 'See slotmath --help.'}`,
  );
}

function report(error: unknown): void {
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
  if (error instanceof DesignError) note(describeIssues('error', error.issues));
  else note(`error: ${error instanceof Error ? error.message : error}`);
}

await dispatch(process.argv.slice(2)).catch(report);
tell({ kind: 'done' });
