// A subcommand declares its flags once, and gets parsing, types and help from that.
import { parseArgs } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { UsageFailure } from './failure.js';
import { table } from './table.js';
import { print } from './terminal.js';
import { setStrict } from './warnings.js';

/** A kind of value that a flag takes. */
export interface ValueKind<Value> {
  /** Stands for the value in help. */
  name: string;
  /** Completes "--flag needs …". */
  expected: string;
  /** Gives `undefined` for text that is no such value. */
  parse(text: string): Value | undefined;
}

/** A flag with no `takes` is a switch. */
export interface Flag {
  short?: string;
  takes?: ValueKind<unknown>;
  help: string;
}

export type Values<Flags> = {
  [Name in keyof Flags]?: Flags[Name] extends { takes: ValueKind<infer Value> } ? Value : true;
};

interface Definition<Flags> {
  summary: string;
  /** The operands as help shows them. Brackets mark an optional one. */
  operands: string[];
  flags: Flags;
  run(values: Values<Flags>, operands: string[]): void | Promise<void>;
}

export interface Command {
  summary: string;
  flagHelp(): string[];
  run(name: string, args: string[]): void | Promise<void>;
}

const HELP: Flag = { short: 'h', help: 'show this help' };
const STRICT: Flag = { help: 'fail if the design has a warning, such as a misspelt key' };

/** The candidate that `word` is probably a slip for. */
export function closest(word: string, candidates: string[]): string | undefined {
  const near = candidates.filter((candidate) => distance(word, candidate) <= 2 || candidate.startsWith(word));
  return near.sort((a, b) => distance(word, a) - distance(word, b))[0];
}

/** The first of some flags that is given, as it is typed. */
export function firstGiven(flags: object, among: object): string | undefined {
  const name = Object.keys(among).find((name) => name in flags);
  return name && `--${name}`;
}

function flagValue({ takes }: Flag, typed: string, text: string | undefined, isInline: boolean | undefined): unknown {
  if (!takes) {
    if (text !== undefined) throw new UsageFailure(`${typed} takes no value.`);
    return true;
  }
  const isNextFlag = !isInline && /^-[a-z-]/i.test(text ?? '');
  if (!text || isNextFlag) throw new UsageFailure(`${typed} needs ${takes.expected}.`);
  const value = takes.parse(text);
  if (value === undefined) throw new UsageFailure(`${typed} needs ${takes.expected}, not "${text}".`);
  return value;
}

function parse(command: string, flags: Map<string, Flag>, args: string[]) {
  const options = Object.fromEntries(
    [...flags].map(
      ([name, { short, takes }]) => [name, { type: takes ? 'string' : 'boolean', ...(short && { short }) }] as const,
    ),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = flags.get(token.name);
    if (!flag) {
      const guess = token.name.length > 1 && closest(token.name, [...flags.keys()]);
      const advice = guess ? `Did you mean --${guess}?` : `See slotmath ${command} --help.`;
      throw new UsageFailure(`There is no flag ${token.rawName}. ${advice}`);
    }
    if (flag.takes && token.name in values) throw new UsageFailure(`${token.rawName} is given twice.`);
    values[token.name] = flagValue(flag, token.rawName, token.value, token.inlineValue);
  }
  return { values, operands: positionals };
}

export function defineCommand<const Flags extends Record<string, Flag>>(definition: Definition<Flags>): Command {
  const { summary } = definition;
  const readsDesign = 'file' in definition.flags;
  const flags = new Map(
    Object.entries<Flag>({ ...definition.flags, ...(readsDesign && { strict: STRICT }), help: HELP }),
  );
  const flagHelp = () =>
    table(
      [...flags].map(([name, { short, takes, help }]) => [
        `${short ? `-${short},` : '   '} --${name} ${takes?.name ?? ''}`,
        help,
      ]),
      'll',
    );
  return {
    summary,
    flagHelp,
    run(name, args) {
      const {
        values: { strict, ...values },
        operands,
      } = parse(name, flags, args);
      const usage = ['Usage: slotmath', name, ...definition.operands, '[flags]'].join(' ');
      if (values.help) return print(usage, '', summary, '', flagHelp());
      const extra = operands[definition.operands.length];
      if (extra !== undefined) throw new UsageFailure(`"${extra}" is one argument too many. ${usage}`);
      const missing = definition.operands[operands.length];
      if (missing && !missing.startsWith('[')) throw new UsageFailure(`${missing} is missing. ${usage}`);
      setStrict(strict === true);
      return definition.run(values as Values<Flags>, operands);
    },
  };
}
