import type { Command } from '../command.js';
import { table } from '../table.js';
import type { Lines } from '../terminal.js';
import analyze from './analyze.js';
import bankroll from './bankroll.js';
import bridge from './bridge.js';
import design from './design.js';
import distribution from './distribution.js';
import exportCommand from './export.js';
import freeze from './freeze.js';
import modes from './modes.js';
import play from './play.js';
import pools from './pools.js';
import price from './price.js';
import ranges from './ranges.js';
import replay from './replay.js';
import rounds from './rounds.js';
import simulate from './simulate.js';
import solve from './solve.js';
import strips from './strips.js';
import validate from './validate.js';
import variants from './variants.js';

/** Every subcommand, in the order of the help page. */
export const COMMANDS = new Map<string, Command>([
  ['simulate', simulate],
  ['validate', validate],
  ['analyze', analyze],
  ['modes', modes],
  ['distribution', distribution],
  ['pools', pools],
  ['rounds', rounds],
  ['bankroll', bankroll],
  ['price', price],
  ['solve', solve],
  ['variants', variants],
  ['ranges', ranges],
  ['strips', strips],
  ['bridge', bridge],
  ['play', play],
  ['replay', replay],
  ['export', exportCommand],
  ['freeze', freeze],
  ['design', design],
]);

export function overview(): Lines {
  return [
    'Usage: slotmath [command] [flags]',
    '',
    'Commands (slotmath COMMAND --help lists the flags of each):',
    table(
      [...COMMANDS].map(([name, { summary }]) => [name, summary]),
      'l',
    ),
    '',
    'With no command, slotmath simulates:',
    COMMANDS.get('simulate')?.flagHelp(),
    '',
    'slotmath --version prints the version.',
  ];
}
