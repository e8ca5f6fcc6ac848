/** The strip editor. */

import { Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { keepFocus } from '../../browser/focus';
import { isSetAside } from '../../design/kind';
import { gridOf, ruleOf } from '../../design/read';
import { phrase, t } from '../../i18n';
import type { Reading } from '../../input/number';
import { findings } from '../../store/analysis';
import { design } from '../../store/design';
import { viewOf } from '../../store/places';
import { shownState } from '../../store/state';
import { incomingStrips, openStripFile, previewStrips, setReels } from '../../store/strips';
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
import { KindSwitch, switchKind } from './KindSwitch';
import { pasteStops } from './pasteStops';
import { Combinations, Counts } from './Statistics';
import { StripsDialog } from './StripsDialog';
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
    addedRow: (reels[0]?.length ?? 1) - 1,
    columns: Array.from({ length: cols }, (_, col) => ({
      label: phrase('Reel {0}', col + 1),
      aliases: [`R${col + 1}`],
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

function NoStrips({ tools }: { tools: ComponentChildren }) {
  const start = () => {
    switchKind('reels');
    keepFocus();
  };
  return (
    <Card
      title={t('Reel strips')}
      tools={
        <>
          <StateSwitch />
          {tools}
        </>
      }
    >
      <Empty
        text={t(
          'This design has no strips, so every symbol is as likely in every cell. With strips, boards are windows on them.',
        )}
      >
        <Button
          look="primary"
          label={isSetAside(design.value, 'strips') ? t('Bring back the strips') : t('Start with simple strips')}
          onClick={start}
        />
      </Empty>
    </Card>
  );
}

function Strips() {
  const [now, state] = [design.value, shownState.value];
  const reels = ruleOf(now, state, 'reels');
  const { cols } = gridOf(now, state);
  const ids = now.symbols.map(({ id }) => id);
  const sheet = stripSheet(reels ?? [], cols, ids);
  const onChange = (stops: Stop[]) => setReels(reelsOf(stops, cols));
  const hasOwn = Boolean(now.gameRules?.[state]?.reels);
  const tools = (
    <TableTools
      sheet={{ ...sheet, create: reels ? () => Array(cols).fill(ids[0]) : undefined }}
      addLabel={t('Add stop')}
      onChange={onChange}
      onPaste={() => previewStrips({ text: '' })}
    >
      <FileButton
        look="quiet"
        label={t('Import')}
        accept=".csv,.tsv,.txt,.xlsx"
        testId="open-strips"
        onPick={openStripFile}
      />
    </TableTools>
  );
  if (!reels) return <NoStrips tools={tools} />;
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
          {hasOwn && state === 'FREE' && (
            <Button look="quiet" icon={Trash2} label={t('Remove the strips')} onClick={() => setReels()} />
          )}
        </div>
      </div>
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'reels')} />
      <div class="columns lead">
        <Card title={t('Reel strips')} tools={tools} flush>
          <Table
            label={t('Reel strips')}
            sheet={sheet}
            shown={17}
            onChange={onChange}
            onPaste={(paste, plan) => pasteStops(paste, plan, sheet, onChange)}
          />
        </Card>
        <div class="stack">
          <Counts reels={reels} ids={ids} />
          <Combinations state={state} />
        </div>
      </div>
    </>
  );
}

export function Reels() {
  const source = incomingStrips.value;
  return (
    <>
      <KindSwitch />
      <Strips />
      {source && <StripsDialog source={source} />}
    </>
  );
}
