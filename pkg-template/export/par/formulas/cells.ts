// What the tables of formulas are made with, and the bounds within which a spreadsheet can hold them.
import { calculated } from '../calculate.js';
import { type Cell, type Figure, type Format, type Formula, f, joined, type Operand, termsOf } from '../document.js';
import type { PrizeCells } from '../prizes.js';
import type { RuleCells } from '../rules.js';

/** A formula has at most 8,192 characters, and the address of a run on another sheet takes up to 45. */
const MOST_REFERENCES = 170;
/** More would make a workbook slow to open. */
const MOST_FORMULAS = 100_000;

/** The cells that the other sheets hold. */
export interface Inputs extends RuleCells {
  coins: Operand;
  /** Of the leading mode. */
  cost: Figure;
  /** By the feature's id. */
  prizes: Map<string, PrizeCells>;
}

/** Thrown for a rule that has no formula. Its message completes "The tables have no formulas for". */
export class NoFormula extends Error {}

export const tooLarge = () => new NoFormula('rules with this many cases');

let written = 0;

/** Starts the count of one workbook's formulas. */
export function startCounting(): void {
  written = 0;
}

export const fitsInCell = (formula: Formula) =>
  termsOf(formula).filter((term) => typeof term !== 'string').length <= MOST_REFERENCES;

export function cell(format: Format, formula: Formula): Figure {
  if (++written > MOST_FORMULAS || !fitsInCell(formula)) throw tooLarge();
  const figure = calculated(format, formula);
  if (!Number.isFinite(figure.value)) throw new NoFormula('features that only the cap ends');
  return figure;
}

/** A count of stops or hits, which has a fraction where more than the stops is drawn. */
export function tally(formula: Formula): Figure {
  const figure = cell('whole', formula);
  return Number.isInteger(figure.value) ? figure : Object.assign(figure, { format: 'decimal' as const });
}

export const oddsOf = (chance: Figure) => cell('odds', f`IF(${chance}>0,1/${chance},"never")`);

export const sumOf = (terms: Operand[]): Formula =>
  terms.length > 1 ? f`(${joined(terms, '+')})` : joined(terms, '+');

/** Of the factors that are there. */
export const productOf = (...factors: (Operand | false | undefined)[]): Formula =>
  joined(
    factors.filter((factor) => factor !== false && factor !== undefined),
    '*',
    1,
  );

export const columnSum = (rows: Cell[][], column: number) => (rows.length > 0 ? f`SUM(${{ rows, column }})` : f`0`);

export const range = (length: number) => [...Array(Math.max(0, length)).keys()];

export const reelNames = (reels: number) => range(reels).map((reel) => `Reel ${reel + 1}`);

/** The entry of a list that is known to have one. */
export function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new Error('A formula of the PAR sheet lacks a cell. This is a bug in slotmath.');
  return item;
}

/** The value of a key, which is made the first time that it is asked for. */
export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
