/** How often each symbol is on each reel. The strips follow an edit, and each count says what one more would do. */

import { ClipboardPaste, Shuffle } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { StripCounts } from 'slotmath';
import { areUnplayed, countedAs, countsOf, withCounts } from '../../design/counts';
import { isByChance, isReelGame } from '../../design/read';
import type { Scope } from '../../design/scope';
import { isSameData } from '../../design/text';
import { Engine } from '../../engine/Engine';
import { Refusal } from '../../engine/failure';
import { phrase, say, t } from '../../i18n';
import { amount, fixed, signed } from '../../i18n/format';
import { design, edit } from '../../store/design';
import { mode } from '../../store/mode';
import { notify, notifyFailure } from '../../store/notices';
import { math } from '../../store/revision';
import { openStripFile, previewStrips } from '../../store/strips';
import { type Answer, useAnswer } from '../../store/useAnswer';
import type { Column, Sheet } from '../../table/column';
import type { Paste } from '../../table/PasteDialog';
import { changesOf, isPlain } from '../../table/pasting';
import type { Plan } from '../../table/plan';
import { Table } from '../../table/Table';
import { CopyButton } from '../../table/TableTools';
import { Chip } from '../../ui/Board';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { NumberField } from '../../ui/fields';
import { Card } from '../../ui/layout';
import { BridgeButton } from './BridgeButton';
import { LayoutDialog } from './LayoutDialog';
import { changedStops } from './StopEdits';

interface Row {
  id: string;
  counts: number[];
}

const COUNT = { integer: true, min: 0, max: 10_000 };
const UNCHANGED = phrase('The counts were not changed.');
const UNPLAYED = phrase('Every reel set has its own strips, so none plays these. Choose a set.');

/** Prices one more stop of every symbol on every reel, which is too long a job to share a worker with the figures. */
const counter = new Engine();
const PATIENCE_MS = 100;

function useOneMore(scope: Scope): Answer<StripCounts> {
  const isAsked = isByChance(design.value, mode.value) && !areUnplayed(design.value, scope);
  const key = isAsked ? mode.value + math.value : null;
  useEffect(() => () => counter.abandon(PATIENCE_MS), [key]);
  return useAnswer(key, () => {
    const { text, options } = countedAs(design.peek(), scope);
    return counter.call('stripCounts', text, { ...options, mode: mode.peek() });
  });
}

/** Makes the strips follow the rows that differ, and says how many stops that changed. Null if the engine refused. */
function follow(scope: Scope, old: readonly Row[], rows: Row[]) {
  const changed = rows.filter((row, i) => !isSameData(row, old[i]));
  try {
    if (areUnplayed(design.peek(), scope)) throw new Refusal('CONFLICT', UNPLAYED);
    const draft = withCounts(design.peek(), scope, Object.fromEntries(changed.map(({ id, counts }) => [id, counts])));
    if (changed.length > 0) edit(() => draft.design);
    return changedStops(draft);
  } catch (error) {
    notifyFailure(UNCHANGED, error);
    return null;
  }
}

function countSheet(
  rows: Row[],
  reels: number,
  answer: Answer<StripCounts>,
  onChange: (rows: Row[]) => void,
): Sheet<Row> {
  const gains = new Map(answer.value?.symbols.map(({ id, oneMore }) => [id, oneMore]));
  const reelColumn = (reel: number): Column<Row> => {
    const set = (row: Row, count = 0) => ({ ...row, counts: row.counts.with(reel, count) });
    const render = (row: Row, index: number) => {
      const gain = gains.get(row.id)?.[reel];
      const text = gain == null ? '' : signed(100 * gain, fixed);
      return (
        <>
          <NumberField
            lazy
            label={t('Count of {0} on reel {1}', row.id, reel + 1)}
            hint={text && !answer.stale ? t('One more moves the RTP by {0} pt', text) : undefined}
            value={row.counts[reel]}
            rule={COUNT}
            onChange={(count) => onChange(rows.with(index, set(row, count)))}
          />
          <span class={answer.stale ? 'one-more outdated' : 'one-more'}>{text}</span>
        </>
      );
    };
    return {
      label: phrase('Reel {0}', reel + 1),
      width: 'minmax(82px, 1fr)',
      value: ({ counts }) => counts[reel],
      editor: { kind: 'number', rule: { ...COUNT, optional: true }, set },
      render,
    };
  };
  const longest = Math.max(4, ...rows.map(({ id }) => id.length));
  const symbol: Column<Row> = {
    label: phrase('Symbol'),
    width: `${Math.min(140, 28 + 8 * longest)}px`,
    isKey: true,
    value: ({ id }) => id,
    render: ({ id }) => <Chip id={id} />,
  };
  return { rows, columns: [symbol, ...Array.from({ length: reels }, (_, reel) => reelColumn(reel))] };
}

function OneMoreNote({ answer: { value, problems } }: { answer: Answer<StripCounts> }) {
  const isCounted = value?.symbols.some(({ oneMore }) => oneMore.some((gain) => gain !== null));
  const texts = [
    ...(isCounted ? [t('Beside each count: what one more stop does to the RTP, in points.')] : []),
    ...(problems ?? value?.issues ?? []).map(say),
  ];
  return texts.length > 0 ? <p class="note">{texts.join(' ')}</p> : null;
}

export function Counts({ scope, reels }: { scope: Scope; reels: string[][] }) {
  const now = design.value;
  const [isLayingOut, setLayingOut] = useState(false);
  const answer = useOneMore(scope);
  const dealt = now.symbols.filter(({ type }) => type !== 'ANY_POSITION').map(({ id }) => id);
  const rows = [...countsOf(reels, dealt)].map(([id, counts]) => ({ id, counts }));
  const onChange = (next: Row[]) => void follow(scope, rows, next);
  const sheet = countSheet(rows, reels.length, answer, onChange);
  const preview = (text: string) => previewStrips({ text, scope, readAs: 'counts' });

  // Bare numbers land where they are pasted. The engine reads a table that names its symbols or reels.
  const onPaste = ({ text }: Paste, plan: Plan<Row>) => {
    const isNamed = plan.layout?.lines.some(
      ({ cells }) => cells.length > reels.length || /\p{L}/u.test(cells[0] ?? ''),
    );
    if (isNamed || plan.layout?.header) preview(text);
    else if (isPlain(plan)) {
      const changed = follow(scope, rows, plan.result.rows);
      if (changed) notify({ title: phrase('Pasted. {0}', [...changesOf(plan), changed].map(say).join(' ')) });
    } else if (plan.problem) notifyFailure(UNCHANGED, new Refusal('INVALID_VALUE', plan.problem));
    else preview(text);
    return true;
  };
  const tools = (
    <>
      <FileButton
        look="quiet"
        label={t('Import counts')}
        accept=".csv,.tsv,.txt,.xlsx"
        testId="open-counts"
        onPick={(file) => openStripFile(file, scope, 'counts')}
      />
      <CopyButton sheet={sheet} label={t('Copy counts')} />
      <Button look="quiet" icon={ClipboardPaste} label={t('Paste counts')} onClick={() => preview('')} />
    </>
  );
  const title = t('Symbols on each reel');
  return (
    <Card title={title} tools={tools} flush>
      <div class="counts">
        <Table label={title} {...{ sheet, onChange, onPaste }} shown={17} />
      </div>
      <p>{t('Stops on each reel: {0}.', reels.map(({ length }) => amount(length)).join(' · '))}</p>
      <OneMoreNote answer={answer} />
      <div class="row card-foot">
        <Button icon={Shuffle} label={t('Lay out afresh')} onClick={() => setLayingOut(true)} />
        {isReelGame(now) && now.formatVersion !== 2 && <BridgeButton />}
      </div>
      {isLayingOut && <LayoutDialog {...{ scope, reels }} onClose={() => setLayingOut(false)} />}
    </Card>
  );
}
