import { useState } from 'preact/hooks';
import type { SymbolConfig } from 'slotmath';
import { withSymbolId } from '../design/edits';
import { freshId, indexIn, setIn } from '../design/path';
import { gridOf, STATES } from '../design/read';
import { phrase, t, verbatim } from '../i18n';
import { SYMBOL_TYPES } from '../input/choices';
import { readId } from '../input/ids';
import { findingsWithin } from '../store/analysis';
import { design, edit, set } from '../store/design';
import type { Column, Sheet } from '../table/column';
import { Table } from '../table/Table';
import { TableTools } from '../table/TableTools';
import { Chip } from '../ui/Board';
import { Findings } from '../ui/Findings';
import { Check, TextField } from '../ui/fields';
import { Card } from '../ui/layout';
import { ScoresCard } from './Scores';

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

const multiplierColumn: Column<SymbolConfig> = {
  label: phrase('Wild ×'),
  aliases: ['multiplier'],
  hint: phrase('The multiplier of a wild'),
  width: '60px',
  numeric: true,
  value: (symbol) => symbol.multiplier,
  placeholder: ({ type }) => (type === 'WILD' ? '1' : ''),
  editor: {
    kind: 'number',
    rule: { optional: true, integer: true, min: 1 },
    set: (symbol, n) => setIn(symbol, ['multiplier'], n),
  },
};

function symbolSheet(symbols: SymbolConfig[], cols: number, showAll: boolean): Sheet<SymbolConfig> {
  const counts = Array.from({ length: 100 }, (_, i) => i + 1);
  const isShown = (count: number) =>
    (showAll ? count <= cols + 2 : count >= Math.min(2, cols) && count <= cols) ||
    symbols.some(({ payouts }) => payouts?.[count] != null);
  const pays = counts.map(payColumn);
  const columns: Column<SymbolConfig>[] = [
    {
      label: phrase('ID'),
      aliases: ['symbol', 'symbol id', '符號'],
      width: 'minmax(92px, 1.4fr)',
      isKey: true,
      whenMissing: 'refuse',
      inputs: () => [symbols],
      value: ({ id }) => id,
      editor: { kind: 'text', read: readId(), set: (symbol, id) => ({ ...symbol, id }) },
      render: ({ id }, index, label) => (
        <>
          <Chip id={id} blank />
          <TextField
            label={label}
            value={id}
            read={readId(symbols.toSpliced(index, 1))}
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
    multiplierColumn,
    ...(showAll ? visualColumns : []),
  ];
  return {
    columns,
    hidden: [...pays, ...visualColumns].filter((column) => !columns.includes(column)),
    series: pays,
    rows: symbols,
    maxRows: 64,
    create: (rows) => ({ id: freshId('L', rows), type: 'LOW' }),
  };
}

export function Symbols() {
  const [showAll, setShowAll] = useState(false);
  const { symbols, betConfig } = design.value;
  const sheet = symbolSheet(symbols, Math.max(...STATES.map((state) => gridOf(design.value, state).cols)), showAll);
  const onChange = (rows: SymbolConfig[]) => set(['symbols'], rows);
  const tools = (
    <TableTools sheet={sheet} addLabel={t('Add symbol')} onChange={onChange}>
      <Check label={t('All columns')} checked={showAll} onChange={setShowAll} />
    </TableTools>
  );
  return (
    <div class={showAll ? 'stack' : 'columns lead'}>
      <Card title={t('Symbols and paytable')} tools={tools} flush>
        <Table label={t('Symbols and paytable')} sheet={sheet} shown={17} path="symbols" onChange={onChange} />
        <p class="note">
          {t(
            'Line and ways pays are in coins, {0} to a bet. Scatter pays are multiples of the whole bet.',
            betConfig?.coins ?? 1,
          )}
        </p>
        <Findings
          findings={findingsWithin('symbols')}
          place={(finding) => symbols[indexIn('symbols', finding.path) ?? -1]?.id}
        />
      </Card>
      <ScoresCard />
    </div>
  );
}
