// A row of the table of combinations, whichever rule counts it.
import type { Figure, Formula } from '../document.js';

export interface Combination {
  /** Of a line's combination, for its patterns to name. */
  number?: Figure;
  id: string;
  rule: 'LINE' | 'WAYS' | 'SCATTER' | 'BOOK';
  count: number;
  /** Whether it holds for any higher count too. */
  isOrMore?: boolean;
  multiplier?: Figure;
  /** In coins, with the multiplier. A scatter pay is in bets instead. */
  pay: Figure;
  hits: Formula;
  /** Of a ways win. Each pays. */
  ways?: Formula;
}
