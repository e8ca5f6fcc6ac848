// What the tables add up to, and its check against the engine.
import { calculated } from './calculate.js';
import { type Cell, estimate, type Figure, f, present, type Sheet, type Table } from './document.js';
import type { Facts, Measured, StateFacts } from './facts.js';

export interface TableRtp {
  mode: string;
  /** Where the total is only a part of the RTP. */
  label?: string;
  /** The rows above and below the total. */
  before?: Cell[][];
  after?: Cell[][];
  total: Figure;
  remark: string;
  /** Only where the total is a calculation of its own, and not a sum of the engine's figures. */
  check?: { engine: Measured | null; remark: string };
  isUnderCap?: boolean;
}

/** The tables of a game's odds, and what they add up to if they hold all of the RTP. */
export interface OddsSheets {
  sheets: Sheet[];
  rtp?: TableRtp;
  /** What keeps the hits of a game of chance from being formulas. */
  obstacle?: string;
}

/** The formulas of the paid spin, where the features have none. */
export interface PaidSpinSheets {
  state: StateFacts;
  sheets: Sheet[];
  rtp: TableRtp;
}

/** Two exact calculations differ by rounding alone. An estimate may be four standard errors out. */
export function verdict(total: Figure, engine: Figure): Figure {
  const allowed = 1e-9 * Math.max(1, engine.value) + 4 * (engine.error ?? 0);
  const compared = f`IF(ABS(${total}-${engine})<${allowed},"agree","DIFFER")`;
  // An edit can turn the total into text.
  return { ...calculated('plain', compared), formula: f`IF(ISNUMBER(${total}),${compared},"out of date")` };
}

export function checkRows(total: Figure, { value, error }: Measured, remark: string): Cell[][] {
  const engine = estimate(value, 'percent', error);
  return [
    ['The same by the engine', engine],
    ['Check', verdict(total, engine), `${remark}${error ? ' They may be four standard errors apart.' : ''}`],
  ];
}

export function rtpFromTables(facts: Facts, rtp: TableRtp): Table {
  const { mode, total, check } = rtp;
  const cap = mode === facts.mode.id ? facts.analysis.maxWin : facts.maxWin;
  const isBeforeCap = cap !== null && !rtp.isUnderCap;
  const note = present(
    mode !== facts.mode.id && `The tables are those of the mode ${mode}.`,
    isBeforeCap && 'No formula can follow the cap, so all of these are before it.',
    !check && "This adds up the engine's own figures. It is no check of them, and does not follow edits.",
  );
  return {
    title: 'Return to player, from the tables',
    note: note.join(' ') || undefined,
    rows: [
      ...(rtp.before ?? []),
      [`${rtp.label ?? 'RTP'} from the tables${isBeforeCap ? ', before the cap' : ''}`, total, rtp.remark],
      ...(check?.engine ? checkRows(total, check.engine, check.remark) : []),
      ...(rtp.after ?? []),
    ],
    isSource: true,
    results: [total],
    followsInputs: !!check,
  };
}
