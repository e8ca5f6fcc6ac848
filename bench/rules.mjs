// Prices and serves a game at each limit of the rules, and one just past it, each in a process that may take 1 GB.
import { GROWN } from './grown.mjs';
import { duration, header, megabytes, rounded, row, underMemoryCap } from './measure.mjs';

const MOST_SECONDS = 60;
const ROUNDS = 1000;

/** @type {Record<keyof typeof GROWN, number>} */
const LIMITS = {
  States: 32,
  Features: 32,
  'Bet modes': 16,
  'Reel sets': 64,
  Modifiers: 16,
  Triggers: 16,
  'Prizes of a coin': 1000,
  'Prizes of a pick game': 1000,
  'Entries of odds': 1000,
  'Boards of a spin': 1000,
};

/** @param {import('slotmath').Design} design */
async function runOne(design) {
  const { analyze, createGame } = await import('slotmath');
  const start = performance.now();
  let code = 'priced';
  try {
    const { rtp, issues } = analyze(design);
    if (!rtp.actual) code = issues[0]?.code ?? 'no RTP';
    const game = createGame(design);
    for (let seed = 0; seed < ROUNDS; seed++) game.playRound({ seed });
  } catch (error) {
    const { issues, code: own } = /** @type {import('slotmath').DesignError} */ (error);
    code = issues[0]?.code ?? own;
  }
  const seconds = (performance.now() - start) / 1000;
  console.log(JSON.stringify({ code, seconds, bytes: process.resourceUsage().maxRSS * 1024 }));
}

function runAll() {
  header('Part', 'Limit', 'At the limit', 'Peak memory', 'With one more');
  /** @param {{ code: string, seconds: number } | null} answer */
  const told = (answer) => (answer ? `${answer.code} in ${duration(answer.seconds)}` : '**stopped**');
  for (const [part, limit] of Object.entries(LIMITS)) {
    const [at, past] = [limit, limit + 1].map((count) =>
      underMemoryCap(MOST_SECONDS, import.meta.filename, part, `${count}`),
    );
    row(part, rounded(limit), told(at), at ? megabytes(at.bytes) : '', told(past));
  }
}

const [part, count] = process.argv.slice(2);
if (part) await runOne(GROWN[/** @type {keyof typeof GROWN} */ (part)](Number(count)));
else runAll();
