// Works out a formula as a spreadsheet would, so that the file holds its value and the formula is its only statement.
import {
  type Area,
  type Cell,
  type Figure,
  type Format,
  type Formula,
  isFigure,
  type Term,
  termsOf,
} from './document.js';

type Scalar = number | string;
/** A single value is a list of one, which stands beside every entry of a longer list. */
type Value = Scalar[];

const total = (value: Value) => value.reduce<number>((sum, entry) => sum + (typeof entry === 'number' ? entry : 0), 0);

const each =
  (of: (...entries: never[]) => Scalar | boolean) =>
  (...values: Value[]): Value => {
    const results: Value = [];
    for (let index = 0; index < Math.max(1, ...values.map(({ length }) => length)); index++) {
      const result = of(...(values.map((value) => value[value.length > 1 ? index : 0]) as never[]));
      results.push(typeof result === 'boolean' ? Number(result) : result);
    }
    return results;
  };

const arithmetic = (of: (a: number, b: number) => number | boolean) => (left: Value, right: Value) =>
  (left.length > 1 ? left : right).map((_, index) =>
    Number(of(Number(left[left.length > 1 ? index : 0]), Number(right[right.length > 1 ? index : 0]))),
  );

const times = arithmetic((a, b) => a * b);

/** From the loosest to the tightest. */
const OPERATORS: Record<string, (left: Value, right: Value) => Value>[] = [
  { '=': arithmetic((a, b) => a === b), '<': arithmetic((a, b) => a < b), '>': arithmetic((a, b) => a > b) },
  { '&': each((a: Scalar, b: Scalar) => `${a}${b}`) },
  { '+': arithmetic((a, b) => a + b), '-': arithmetic((a, b) => a - b) },
  { '*': times, '/': arithmetic((a, b) => a / b) },
  { '^': arithmetic((a, b) => a ** b) },
];

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

const FUNCTIONS: Record<string, (...values: Value[]) => Value> = {
  ABS: each(Math.abs),
  BINOMDIST: each((k: number, n: number, p: number) => choose(n, k) * p ** k * (1 - p) ** (n - k)),
  COMBIN: each(choose),
  EXACT: each((a: Scalar, b: Scalar) => String(a) === String(b)),
  IF: each((test: number, yes: Scalar, no: Scalar) => (test ? yes : no)),
  MAX: (...values) => [Math.max(...values.flat().map(Number))],
  NA: () => [Number.NaN],
  SUM: (...values) => [total(values.flat())],
  SUMIF: (keys = [], [key] = [], entries = []) => [total(entries.filter((_, index) => keys[index] === key))],
  SUMPRODUCT: (...values) => [total(values.reduce(times))],
};

const TOKEN = /"[^"]*"|[A-Z]+\(|[\d.]+(?:e[-+]?\d+)?|\S/g;

const scalarOf = (cell: Cell | undefined): Scalar => (isFigure(cell) ? (cell.text ?? cell.value) : (cell ?? ''));

const areas = new WeakMap<Area, Value>();

function tokensOf(term: Term): (string | Value)[] {
  if (typeof term === 'string') return term.match(TOKEN) ?? [];
  if (Array.isArray(term)) return [term.map(scalarOf)];
  if (!('rows' in term)) return [[scalarOf(term)]];
  const value = areas.get(term) ?? term.rows.map((row) => scalarOf(row[term.column]));
  areas.set(term, value);
  return [value];
}

function evaluate(tokens: (string | Value)[]): Value {
  let at = 0;
  function operand(): Value {
    const token = tokens[at++] ?? '';
    if (typeof token !== 'string') return token;
    if (token === '-') return times([-1], operand());
    if (token.startsWith('"')) return [token.slice(1, -1)];
    if (!token.endsWith('(')) return [Number(token)];
    const values: Value[] = [];
    if (tokens[at] === ')') at++;
    else
      do values.push(expression(0));
      while (tokens[at++] === ',');
    if (token === '(') return values[0] ?? [];
    const known = FUNCTIONS[token.slice(0, -1)];
    if (!known) throw new Error(`The PAR sheet cannot work out ${token}). This is a bug in slotmath.`);
    return known(...values);
  }
  function expression(level: number): Value {
    const operators = OPERATORS[level];
    if (!operators) return operand();
    let value = expression(level + 1);
    for (;;) {
      const token = tokens[at];
      const operator = typeof token === 'string' && operators[token];
      if (!operator) return value;
      at++;
      value = operator(value, expression(level + 1));
    }
  }
  return expression(0);
}

/** The cell of a formula. Every cell that it names must have its value already. */
export function calculated(format: Format, formula: Formula): Figure {
  const [result = 0] = evaluate(termsOf(formula).flatMap(tokensOf));
  return typeof result === 'string' ? { value: 0, text: result, format, formula } : { value: result, format, formula };
}
