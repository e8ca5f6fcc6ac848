/** The columns of the paytable. */

import type { SymbolConfig } from 'slotmath';
import { freshId, setIn } from '../../design/path';
import { STATES } from '../../design/read';
import { entryAt, hasSizePays, rangeName } from '../../design/sizes';
import { withSymbolId } from '../../design/symbols';
import { isSameData } from '../../design/text';
import { phrase, verbatim } from '../../i18n';
import { SYMBOL_TYPES } from '../../input/choices';
import { readId, readKeyId, readKnownId } from '../../input/ids';
import { MULTIPLIER, type Notation, optional, pairs, WHOLE } from '../../input/notations';
import { edit } from '../../store/design';
import type { Column, Editor, Sheet } from '../../table/column';
import { Chip } from '../../ui/Board';
import { NumberField, TextField } from '../../ui/fields';
import { NotedField } from '../../ui/rule-fields';

/** An empty `payouts` is dropped, since a wild with one pays nothing and a wild without pays as the best symbol. */
function withPay(symbol: SymbolConfig, count: number, pay?: number): SymbolConfig {
  const next = setIn(symbol, ['payouts', String(count)], pay);
  return Object.keys(next.payouts ?? {}).length > 0 ? next : setIn(next, ['payouts'], undefined);
}

const payColumn = (count: number): Column<SymbolConfig> => ({
  label: verbatim(`${count}×`),
  aliases: [
    `${count}`,
    `x${count}`,
    `${count} of a kind`,
    `${count} in a row`,
    `${count} kind`,
    `${count} symbols`,
    `${count} match`,
    `${count}oak`,
    `match ${count}`,
    `pay ${count}`,
    `pays ${count}`,
    `payout ${count}`,
    `${count}個`,
    `${count}連`,
    `${count}連線`,
  ],
  hint: phrase('The pay for {0} of this symbol', count),
  width: 'minmax(52px, 1fr)',
  numeric: true,
  paths: [`payouts.${count}`],
  value: (symbol) => symbol.payouts?.[count],
  editor: { kind: 'number', rule: { optional: true }, set: (symbol, pay) => withPay(symbol, count, pay) },
});

const WIDEST_PASTED_RANGE = 20;

/** The pays for a range of sizes. An empty cell shows the pay that carries on from a smaller size. */
function rangeColumn(
  start: number,
  name: string,
  symbols: SymbolConfig[],
  onChange: (rows: SymbolConfig[]) => void,
): Column<SymbolConfig> {
  const ends = Array.from({ length: WIDEST_PASTED_RANGE }, (_, i) => start + i + 1);
  const rule = { optional: true };
  const set = (symbol: SymbolConfig, pay?: number) =>
    hasSizePays(symbol) || pay !== undefined ? withPay(symbol, start, pay) : symbol;
  return {
    ...payColumn(start),
    label: verbatim(name),
    aliases: [`${start}`, `${start}×`, `x${start}`, `${start}+`, ...ends.map((end) => `${start}–${end}`)],
    hint: phrase('The pay for {0} of this symbol', name),
    width: 'minmax(58px, 1fr)',
    inputs: () => [symbols],
    value: (symbol) => (hasSizePays(symbol) ? symbol.payouts?.[start] : undefined),
    editor: { kind: 'number', rule, set },
    render: (symbol, index, label) =>
      hasSizePays(symbol) && (
        <NumberField
          {...{ label, rule }}
          value={symbol.payouts?.[start]}
          placeholder={String(entryAt(symbol, start) ?? '')}
          onChange={(pay) => onChange(symbols.with(index, set(symbol, pay)))}
        />
      ),
  };
}

const visualColumns = STATES.map(
  (state): Column<SymbolConfig> => ({
    label: state === 'BASE' ? phrase('Spin, base') : phrase('Spin, free'),
    hint: phrase('How often the symbol passes by while reels spin in the play view. It never touches the math.'),
    width: '76px',
    numeric: true,
    value: (symbol) => symbol.visualWeights?.[state],
    placeholder: () => '1',
    editor: {
      kind: 'number',
      rule: { optional: true },
      set: (symbol, weight) => setIn(symbol, ['visualWeights', state], weight),
    },
  }),
);

/** Edits a field that is written in a notation, such as odds. */
function notedEditor<T>(
  keyOf: (symbol: SymbolConfig) => keyof SymbolConfig,
  notation: Notation<T | undefined>,
): Editor<SymbolConfig> {
  return {
    kind: 'text',
    read(text) {
      const reading = notation.read(text);
      return 'value' in reading ? { value: notation.write(reading.value) } : reading;
    },
    set(symbol, text) {
      const reading = notation.read(text);
      return 'value' in reading ? setIn(symbol, [keyOf(symbol)], reading.value) : symbol;
    },
  };
}

const SCATTER_PAYS = optional(pairs({}));

/** While no symbol has odds, a paste reads the column as numbers, with their decimal marks and dashes. */
function multiplierColumn(symbols: SymbolConfig[], onChange: (rows: SymbolConfig[]) => void): Column<SymbolConfig> {
  const hasOdds = symbols.some(({ multiplier }) => multiplier && typeof multiplier === 'object');
  const set = (symbol: SymbolConfig, value: unknown) => setIn(symbol, ['multiplier'], value);
  const isOfWilds = !symbols.some(({ type, multiplier }) => multiplier && type !== 'WILD');
  return {
    label: !isOfWilds ? phrase('Multiplier') : phrase('Wild ×'),
    aliases: ['multiplier', 'wild ×'],
    hint: phrase('The multiplier of a wild, or odds by which each of its cells draws one: 2: 60, 5: 10'),
    width: hasOdds ? 'minmax(104px, 2fr)' : isOfWilds ? '60px' : '84px',
    numeric: !hasOdds,
    paths: ['multiplier'],
    inputs: () => [symbols],
    value: ({ multiplier }) =>
      multiplier && typeof multiplier === 'object' ? MULTIPLIER.write(multiplier) : multiplier,
    editor: hasOdds
      ? notedEditor(() => 'multiplier', MULTIPLIER)
      : { kind: 'number', rule: { ...WHOLE, optional: true }, set },
    render: (symbol, index, label) => (
      <NotedField
        label={label}
        value={symbol.multiplier}
        notation={MULTIPLIER}
        placeholder={symbol.type === 'WILD' ? '1' : ''}
        isNumeric={!hasOdds}
        onChange={(value) => onChange(symbols.with(index, set(symbol, value)))}
      />
    ),
  };
}

const scatterColumn: Column<SymbolConfig> = {
  label: phrase('Scatter pays'),
  hint: phrase('Pays by its count anywhere on the board, × bet: 3: 2, 4: 10'),
  width: 'minmax(130px, 2fr)',
  paths: ['scatterPayouts'],
  value: ({ scatterPayouts }) => SCATTER_PAYS.write(scatterPayouts ?? undefined),
  editor: notedEditor(() => 'scatterPayouts', SCATTER_PAYS),
};

const scatterKey = (symbol: SymbolConfig) =>
  hasSizePays(symbol) || symbol.scatterPayouts ? 'scatterPayouts' : 'payouts';

/** Beside ranges of size, it also holds the pays of a SCATTER. */
const everyScatterColumn: Column<SymbolConfig> = {
  ...scatterColumn,
  value: (symbol) => SCATTER_PAYS.write(symbol[scatterKey(symbol)] ?? undefined),
  editor: notedEditor(scatterKey, SCATTER_PAYS),
};

const paysNothing = ({ type, payouts }: SymbolConfig) => type === 'WILD' && isSameData(payouts, {});

const lineColumn: Column<SymbolConfig> = {
  label: phrase('On a line'),
  hint: phrase(
    'Whether it pays as a run, or by its count anywhere on the line. A wild can also have no pay of its own.',
  ),
  width: 'minmax(112px, 1.4fr)',
  paths: ['anywhereOnLine'],
  value: (symbol) => (symbol.anywhereOnLine ? 'anywhere' : paysNothing(symbol) ? 'never' : 'run'),
  editor: {
    kind: 'choice',
    choices: [
      { value: 'run', label: phrase('As a run') },
      { value: 'anywhere', label: phrase('Anywhere') },
      { value: 'never', label: phrase('No own pay') },
    ],
    set(symbol, how) {
      const none = symbol.type === 'WILD' ? {} : undefined;
      const payouts = how === 'never' ? none : paysNothing(symbol) ? undefined : symbol.payouts;
      return setIn(setIn(symbol, ['payouts'], payouts), ['anywhereOnLine'], how === 'anywhere' || undefined);
    },
  },
};

interface Options {
  symbols: SymbolConfig[];
  /** The most symbols in a run. */
  longest: number;
  /** Where wins pay by size: the start of each range. */
  starts?: number[];
  showAll: boolean;
  /** The table is that of a state or a reel set, which can change symbols but not add, remove or rename them. */
  isOverride: boolean;
  onChange(rows: SymbolConfig[]): void;
}

export function symbolSheet({ symbols, longest, starts, showAll, isOverride, onChange }: Options): Sheet<SymbolConfig> {
  const counts = Array.from({ length: 100 }, (_, i) => i + 1);
  const isShown = (count: number) =>
    starts
      ? starts.includes(count)
      : (showAll ? count <= longest + 2 : count >= Math.min(2, longest) && count <= longest) ||
        symbols.some(({ payouts }) => payouts?.[count] != null);
  const visuals = isOverride ? [] : visualColumns;
  const pays = counts.map((count) =>
    starts
      ? rangeColumn(
          count,
          starts.includes(count) ? rangeName(starts, starts.indexOf(count)) : `${count}+`,
          symbols,
          onChange,
        )
      : payColumn(count),
  );
  const scatters = starts ? everyScatterColumn : scatterColumn;
  const hasScatterPays = symbols.some((symbol) => symbol.scatterPayouts || (starts && !hasSizePays(symbol)));
  const hasLineRules = symbols.some((symbol) => symbol.anywhereOnLine || (!starts && paysNothing(symbol)));
  const columns: Column<SymbolConfig>[] = [
    {
      label: phrase('ID'),
      aliases: ['symbol', 'symbol id', '符號'],
      width: 'minmax(92px, 1.4fr)',
      isKey: true,
      whenMissing: 'refuse',
      inputs: () => [symbols, isOverride],
      value: ({ id }) => id,
      editor: {
        kind: 'text',
        read: isOverride ? readKnownId(symbols.map(({ id }) => id)) : readId(),
        // Where symbols cannot be renamed, a pasted id says which one the line is about.
        set: (symbol, id) =>
          (isOverride && symbol.id !== id && symbols.find((known) => known.id === id)) || { ...symbol, id },
      },
      render: ({ id }, index, label) =>
        isOverride ? (
          <Chip id={id} />
        ) : (
          <>
            <Chip id={id} blank />
            <TextField
              label={label}
              value={id}
              read={readKeyId(symbols.toSpliced(index, 1))}
              onChange={(next) => edit((now) => withSymbolId(now, index, next))}
            />
          </>
        ),
    },
    {
      label: phrase('Name'),
      aliases: ['symbol name'],
      standsForKey: true,
      width: 'minmax(84px, 1.8fr)',
      value: ({ name }) => name,
      editor: { kind: 'text', set: (symbol, name) => setIn(symbol, ['name'], name || undefined) },
    },
    {
      label: phrase('Type'),
      width: 'minmax(84px, 1.4fr)',
      aliases: ['symbol type', 'kind'],
      whenMissing: 'ask',
      value: ({ type }) => type,
      editor: { kind: 'choice', choices: SYMBOL_TYPES, set: (symbol, type) => setIn(symbol, ['type'], type) },
    },
    ...pays.filter((_, i) => isShown(i + 1)),
    multiplierColumn(symbols, onChange),
    ...((showAll && !starts) || hasLineRules ? [lineColumn] : []),
    ...(showAll || hasScatterPays ? [scatters] : []),
    ...(showAll ? visuals : []),
  ];
  return {
    columns,
    hidden: [...pays, lineColumn, scatters, ...visuals].filter((column) => !columns.includes(column)),
    series: pays,
    rows: symbols,
    maxRows: 64,
    create: isOverride ? undefined : (rows) => ({ id: freshId('L', rows), type: 'LOW' }),
  };
}
