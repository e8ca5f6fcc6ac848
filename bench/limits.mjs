// Hands `validate` the worst inputs that we know of, each in a process that may take 1 GB and 5 seconds.
import { rangeGame, times } from './designs.mjs';
import { duration, header, megabytes, row, underMemoryCap } from './measure.mjs';

const MOST_SECONDS = 5;

/** @type {(item: string, count: number) => string} */
const list = (item, count) => `[${Array(count).fill(item).join()}]`;

/**
 * A list of lists, as near to 16 MB as lists of 100,000 of `item` come.
 * @param {string} item
 */
const filled = (item) => list(list(item, 1e5), Math.floor(160 / (item.length + 1)));

/**
 * A valid design with some of its parts replaced by JSON text.
 * @param {Record<string, string>} parts
 */
function designWith(parts) {
  const own = Object.entries(rangeGame()).map(([key, value]) => [key, JSON.stringify(value)]);
  const entries = Object.entries({ ...Object.fromEntries(own), ...parts });
  return `{${entries.map(([key, text]) => `"${key}":${text}`)}}`;
}

/** @param {string} rules */
const withRules = (rules) => designWith({ gameRules: `{"BASE":{"grid":{"rows":10,"cols":10},${rules}}}` });

/** @param {(index: number) => object} [more] what each outcome holds besides */
function largestGame(more) {
  const digits = (/** @type {number} */ line) => [...String(7919 * line * line + 1e9).slice(-10)].map(Number);
  const outcome = (/** @type {number} */ index) => ({
    id: `O${index}`,
    weight: 1,
    payoutMultiplier: 1,
    winConfig: { symbolId: `S${index % 64}`, matchCount: 5 + (index % 6) },
    ...more?.(index),
  });
  return {
    symbols: times(64, (index) => ({ id: `S${index}`, type: 'LOW' })),
    gameRules: { BASE: { grid: { rows: 10, cols: 10 }, paylines: times(1000, digits) } },
    poolConfig: { size: 5 },
    outcomeTables: { BASE: { outcomes: times(1e4, outcome) } },
  };
}

/** @type {Record<string, () => object | string>} */
const INPUTS = {
  'A file of 300 MB': () => new Uint8Array(3e8),
  'Brackets 5 million deep': () => '['.repeat(5e6),
  'A cyclic object': () => {
    const design = rangeGame();
    return Object.assign(design, { meta: design });
  },
  'An object that doubles 50 times': () => ({ meta: times(50, () => 0).reduce((inner) => [inner, inner], []) }),
  '90,000 paylines of 80 cells': () => withRules(`"paylines":${list(list('0', 80), 9e4)}`),
  '4 million payline cells of text': () => withRules(`"paylines":${filled('"x"')}`),
  '100,000 empty outcomes': () => designWith({ outcomeTables: `{"BASE":{"outcomes":${list('{}', 1e5)}}}` }),
  '100,000 unknown stops among 64 long ids': () =>
    designWith({
      symbols: JSON.stringify(times(64, (index) => ({ id: `${'LONG'.repeat(9)}${index}`, type: 'LOW' }))),
      gameRules: `{"BASE":{"grid":{"rows":3,"cols":10},"winCondition":"ways","reels":${list(list(`"${'LOGN'.repeat(10)}"`, 1e4), 10)}}}`,
    }),
  '900,000 unknown keys': () => `{${times(9e5, (index) => `"k${index}":0`)},${designWith({}).slice(1)}`,
  'A comment of 8 million zeros': () => designWith({ _: filled('0') }),
  'A comment of 2 million objects': () => designWith({ _: filled('{"a":1}') }),
  'The same in a saved IDE state': () => `{"boardConfig":{},"_":${filled('{"a":1}')}}`,
  'A comment of 4 million nested objects': () => designWith({ _: filled(`${'{a:'.repeat(39)}0${'}'.repeat(39)}`) }),
  '10 × 10, 1,000 lines, 10,000 outcomes': largestGame,
  'The same, each with 300 eligible lines': () =>
    largestGame((index) => ({
      winCondition: {
        type: 'LINE',
        symbolId: `S${index % 64}`,
        matchCount: 5 + (index % 6),
        eligiblePaylines: times(300, (line) => (index + line) % 1000),
      },
    })),
};

/** @param {string} name */
async function runOne(name) {
  const { validate } = await import('slotmath');
  const input = INPUTS[name]?.() ?? '';
  const start = performance.now();
  const { errors } = validate(input);
  const seconds = (performance.now() - start) / 1000;
  const code = errors.find(({ code }) => code === 'LIMIT')?.code ?? errors[0]?.code ?? 'valid';
  console.log(JSON.stringify({ code, seconds, bytes: process.resourceUsage().maxRSS * 1024 }));
}

function runAll() {
  header('Input to `validate`', 'Answer', 'Time', 'Peak memory');
  for (const name of Object.keys(INPUTS)) {
    const answer = underMemoryCap(MOST_SECONDS, import.meta.filename, name);
    if (answer) row(name, answer.code, duration(answer.seconds), megabytes(answer.bytes));
    else row(name, '**stopped**', '', '');
  }
}

const [name] = process.argv.slice(2);
if (name) await runOne(name);
else runAll();
