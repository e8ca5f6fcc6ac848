/** The odds of each cell's symbol, in place of strips. */

import type { CellWeightsConfig } from 'slotmath';
import { setIn } from '../../design/path';
import { gridOf } from '../../design/read';
import { fieldOf, type Scope, withFields } from '../../design/scope';
import { isSameData } from '../../design/text';
import { phrase, t } from '../../i18n';
import { readKnownId } from '../../input/ids';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import type { Column, Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { TableTools } from '../../table/TableTools';
import { Chip } from '../../ui/Board';
import { Check } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { idsWith } from '../../ui/rule-fields';

interface Row {
  id: string;
  weights: (number | undefined)[];
}

/** A pasted id says which symbol the line is about. */
const symbolColumn = (rows: Row[]): Column<Row> => ({
  label: phrase('Symbol'),
  aliases: ['id', 'symbol id'],
  width: 'minmax(92px, 1fr)',
  isKey: true,
  value: ({ id }) => id,
  editor: {
    kind: 'text',
    read: readKnownId(rows.map(({ id }) => id)),
    set: (row, id) => (row.id !== id && rows.find((known) => known.id === id)) || row,
  },
  render: ({ id }) => <Chip id={id} />,
});

export function CellWeights({ scope }: { scope: Scope }) {
  const written = fieldOf(design.value, scope, 'cellWeights') ?? {};
  const isPerReel = Array.isArray(written);
  const { cols } = gridOf(design.value, scope.state);
  const reels = isPerReel ? Array.from({ length: cols }, (_, col) => written[col] ?? {}) : [written];
  const named = reels.flatMap((odds) => Object.keys(odds).filter((id) => typeof odds[id] === 'number'));
  const rows = idsWith(named).map((id) => ({ id, weights: reels.map((odds) => odds[id]) }));
  const sheet: Sheet<Row> = {
    rows,
    columns: [
      symbolColumn(rows),
      ...reels.map(
        (_, col): Column<Row> => ({
          label: isPerReel ? phrase('Reel {0}', col + 1) : phrase('Weight'),
          aliases: [`R${col + 1}`],
          width: 'minmax(64px, 1fr)',
          numeric: true,
          value: ({ weights }) => weights[col],
          placeholder: () => '0',
          editor: { kind: 'number', rule: { optional: true }, set: (row, n) => setIn(row, ['weights', col], n) },
        }),
      ),
    ],
  };
  const write = (cellWeights: CellWeightsConfig) => edit((now) => withFields(now, scope, { cellWeights }));
  const onChange = (edited: Row[]) => {
    const next = reels.map((odds, col) =>
      edited.reduce((all, { id, weights }) => setIn(all, [id], weights[col]), odds),
    );
    write(isPerReel ? next : (next[0] ?? {}));
  };
  const setPerReel = (isOn: boolean) => {
    const first = reels[0] ?? {};
    write(isOn ? Array(cols).fill(first) : first);
    if (reels.some((odds) => !isSameData(odds, first)))
      notify({ title: phrase('Every reel now has the weights of reel 1. Undo brings back the others.') });
  };
  const tools = (
    <TableTools sheet={sheet} addLabel="" onChange={onChange}>
      <Check label={t('By reel')} checked={isPerReel} onChange={setPerReel} />
    </TableTools>
  );
  const title = scope.isRefill ? t('Refill weights') : t('Cell weights');
  return (
    <Card title={title} note={t('Each cell is drawn by itself.')} tools={tools} flush>
      <Table label={title} sheet={sheet} shown={17} onChange={onChange} />
    </Card>
  );
}
