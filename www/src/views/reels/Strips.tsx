/** The strips of a state or a reel set, with a weight beside each stop if they have those. */

import { gridOf } from '../../design/read';
import { fieldOf, type Scope } from '../../design/scope';
import { type Stop, stopsOf, withStops } from '../../design/strips';
import { phrase, t } from '../../i18n';
import { readKnownId } from '../../input/ids';
import { design, edit } from '../../store/design';
import { openStripFile, previewStrips } from '../../store/strips';
import type { Column, Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { TableTools } from '../../table/TableTools';
import { Chip } from '../../ui/Board';
import { FileButton } from '../../ui/FileButton';
import { NumberField, TypedField } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { pasteStops } from './pasteStops';

const writerTo = (scope: Scope) => (stops: Stop[]) => edit((now) => withStops(now, scope, stops));

const withAt = <T,>(list: T[], col: number, value: T): T[] => Object.assign([...list], { [col]: value });

function stripSheet(scope: Scope): Sheet<Stop> {
  const now = design.value;
  const [reels = [], weights] = [fieldOf(now, scope, 'reels'), fieldOf(now, scope, 'stopWeights')];
  const ids = now.symbols.map(({ id }) => id);
  const [stops, onChange] = [stopsOf(reels, weights), writerTo(scope)];
  const read = (text: string) => (text.trim() ? readKnownId(ids)(text) : { value: '' });
  const symbolColumn = (col: number): Column<Stop> => {
    const set = (stop: Stop, id: string) => ({ ...stop, ids: withAt(stop.ids, col, id) });
    return {
      label: phrase('Reel {0}', col + 1),
      aliases: [`R${col + 1}`],
      width: weights ? 'minmax(76px, 1fr)' : 'minmax(84px, 1fr)',
      inputs: () => [reels, ids.join()],
      value: (stop) => stop.ids[col],
      editor: { kind: 'text', read, set },
      render: (stop, index, label) => (
        <>
          {stop.ids[col] && <Chip id={stop.ids[col]} blank />}
          <TypedField
            label={label}
            lazy={(id) => id === ''}
            text={stop.ids[col] ?? ''}
            read={read}
            write={String}
            onChange={(id) => onChange(stops.with(index, set(stop, id)))}
          />
        </>
      ),
    };
  };
  const weightColumn = (col: number): Column<Stop> => {
    const set = (stop: Stop, weight?: number) => ({ ...stop, weights: withAt(stop.weights, col, weight) });
    return {
      label: phrase('Weight {0}', col + 1),
      aliases: [`W${col + 1}`],
      hint: phrase('The weight of this stop being the top of reel {0}', col + 1),
      width: 'minmax(68px, 1fr)',
      numeric: true,
      value: (stop) => stop.weights[col],
      // A pasted block has empty cells below a short strip.
      editor: { kind: 'number', rule: { optional: true }, set },
      render: (stop, index, label) =>
        stop.ids[col] && (
          <NumberField
            label={label}
            value={stop.weights[col]}
            onChange={(n) => onChange(stops.with(index, set(stop, n)))}
          />
        ),
    };
  };
  return {
    rows: stops,
    maxRows: 10_000,
    create: () => ({ ids: [], weights: [] }),
    addedRow: (reels[0]?.length ?? 1) - 1,
    columns: Array.from({ length: gridOf(now, scope.state).cols }, (_, col) =>
      weights ? [symbolColumn(col), weightColumn(col)] : [symbolColumn(col)],
    ).flat(),
  };
}

export function StripTools({ scope, sheet = stripSheet(scope) }: { scope: Scope; sheet?: Sheet<Stop> }) {
  const now = design.value;
  const filled = () => ({ ids: Array(gridOf(now, scope.state).cols).fill(now.symbols[0]?.id), weights: [] });
  const isWeighted = fieldOf(now, scope, 'stopWeights');
  const file = (
    <FileButton
      look="quiet"
      label={t('Import')}
      accept=".csv,.tsv,.txt,.xlsx"
      testId="open-strips"
      onPick={(picked) => openStripFile(picked, scope)}
    />
  );
  // The engine's reader of strips takes no weights, so a table with them is pasted as any other.
  return (
    <TableTools
      sheet={isWeighted ? sheet : { ...sheet, create: undefined }}
      add={fieldOf(now, scope, 'reels') && filled}
      addLabel={t('Add stop')}
      onChange={writerTo(scope)}
      onPaste={isWeighted ? undefined : () => previewStrips({ text: '', scope })}
    >
      {file}
    </TableTools>
  );
}

export function Strips({ scope }: { scope: Scope }) {
  const [sheet, onChange] = [stripSheet(scope), writerTo(scope)];
  const title = scope.isRefill ? t('Refill strips') : t('Reel strips');
  const hasRowsBelow = fieldOf(design.value, scope, 'stopWeights') && gridOf(design.value, scope.state).rows > 1;
  const note = hasRowsBelow ? t('A weight is for its stop showing in the top row.') : undefined;
  return (
    <Card title={title} note={note} tools={<StripTools scope={scope} sheet={sheet} />} flush>
      <Table
        label={title}
        sheet={sheet}
        shown={17}
        onChange={onChange}
        onPaste={(paste, plan) => pasteStops(paste, plan, sheet, scope, onChange)}
      />
    </Card>
  );
}
