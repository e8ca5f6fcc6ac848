/** The strip editor. */

import { Trash2 } from 'lucide-preact';
import { gridOf, isReelGame, ruleOf } from '../../design/read';
import { phrase, t } from '../../i18n';
import type { Reading } from '../../input/number';
import { findings } from '../../store/analysis';
import { design, set } from '../../store/design';
import { viewOf } from '../../store/places';
import { shownState } from '../../store/state';
import { importStrips, openStripFile, setReels } from '../../store/strips';
import type { Sheet } from '../../table/column';
import { Table } from '../../table/Table';
import { TableTools } from '../../table/TableTools';
import { Chip } from '../../ui/Board';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { Findings } from '../../ui/Findings';
import { TypedField } from '../../ui/fields';
import { Card, Empty } from '../../ui/layout';
import { StateSwitch } from '../../ui/StateSwitch';
import { Combinations, Counts } from './Statistics';
import { reelsOf, type Stop, stopsOf } from './stops';

function stripSheet(reels: string[][], cols: number, ids: string[]): Sheet<Stop> {
  const stops = stopsOf(reels);
  const read = (text: string): Reading<string> => {
    const id = text.trim();
    return id === '' || ids.includes(id)
      ? { value: id }
      : { problem: phrase('“{0}” is not one of {1}.', id, ids.join(', ')) };
  };
  const withSymbol = (stop: Stop, col: number, id: string) => Object.assign([...stop], { [col]: id });
  return {
    rows: stops,
    maxRows: 10_000,
    create: () => [],
    columns: Array.from({ length: cols }, (_, col) => ({
      label: phrase('Reel {0}', col + 1),
      width: 'minmax(84px, 1fr)',
      inputs: () => [reels, ids.join()],
      value: (stop) => stop[col],
      editor: { kind: 'text', read, set: (stop, id) => withSymbol(stop, col, id) },
      render: (stop, index, label) => (
        <>
          {stop[col] && <Chip id={stop[col]} blank />}
          <TypedField
            label={label}
            lazy={(id) => id === ''}
            text={stop[col] ?? ''}
            read={read}
            write={String}
            onChange={(id) => setReels(reelsOf(stops.with(index, withSymbol(stop, col, id)), cols))}
          />
        </>
      ),
    })),
  };
}

export function Reels() {
  const [now, state] = [design.value, shownState.value];
  const reels = ruleOf(now, state, 'reels');
  const { cols } = gridOf(now, state);
  const ids = now.symbols.map(({ id }) => id);
  const sheet = stripSheet(reels ?? [], cols, ids);
  const onChange = (stops: Stop[]) => setReels(reelsOf(stops, cols));
  const pasteAll = (text: string) => void importStrips(async () => text);
  const reader = {
    help: t('A column per reel, with or without a header. The strips replace those in view.'),
    onPaste: pasteAll,
  };
  const hasOwn = Boolean(now.gameRules?.[state]?.reels);
  const file = (
    <FileButton
      look="quiet"
      label={t('Import CSV')}
      accept=".csv,.tsv,.txt"
      testId="open-strips"
      onPick={openStripFile}
    />
  );

  if (!reels) {
    const start = () => setReels(Array.from({ length: cols }, () => [...ids, ...ids, ...ids]));
    return (
      <Card
        title={t('Reel strips')}
        tools={
          <>
            <StateSwitch />
            <TableTools sheet={{ ...sheet, create: undefined }} addLabel="" onChange={onChange} reader={reader}>
              {file}
            </TableTools>
          </>
        }
      >
        <Empty
          text={t(
            'This design has no strips, so every symbol is as likely in every cell. With strips, boards are windows on them.',
          )}
        >
          <Button look="primary" label={t('Start with simple strips')} onClick={start} />
        </Empty>
      </Card>
    );
  }
  /** Whole strips at the first cell replace them all; anything else lands where it is pasted. */
  const onPaste = (text: string, { row, column }: { row: number; column: number }) => {
    const isWhole = row === 0 && column === 0 && text.split('\n').some((line) => line.split(/[\t;,]/).length >= cols);
    if (isWhole) pasteAll(text);
    return isWhole;
  };
  const tools = (
    <TableTools
      sheet={{ ...sheet, create: () => Array(cols).fill(ids[0]) }}
      addLabel={t('Add stop')}
      onChange={onChange}
      reader={reader}
    >
      {file}
    </TableTools>
  );
  return (
    <>
      <div class="row">
        <StateSwitch />
        <span class="note">
          {hasOwn
            ? t('Type a symbol ID into a stop; empty a cell to remove its stop.')
            : t('Free games use the base strips until you change them here.')}
        </span>
        <div class="push">
          {!isReelGame(now) && now.gameRules?.BASE.reels && (
            <Button
              look="quiet"
              label={t('Drop the outcome tables')}
              hint={t('Make it a classic reel game')}
              onClick={() => set(['outcomeTables'], undefined)}
            />
          )}
          {hasOwn && <Button look="quiet" icon={Trash2} label={t('Remove the strips')} onClick={() => setReels()} />}
        </div>
      </div>
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'reels')} />
      <div class="columns lead">
        <Card title={t('Reel strips')} tools={tools} flush>
          <Table label={t('Reel strips')} sheet={sheet} shown={17} onChange={onChange} onPaste={onPaste} />
        </Card>
        <div class="stack">
          <Counts reels={reels} ids={ids} />
          <Combinations state={state} />
        </div>
      </div>
    </>
  );
}
