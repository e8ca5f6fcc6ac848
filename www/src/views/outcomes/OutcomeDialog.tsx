/** What a table has no column for: an outcome's name, its kind, and the win on a fixed one's board. */

import type { OutcomeConfig, State, SymbolType } from 'slotmath';
import { pathText, setIn } from '../../design/path';
import { hasRoundTable, outcomesOf, ruleOf, tablePath } from '../../design/read';
import { phrase, t, verbatim } from '../../i18n';
import { DIRECTIONS } from '../../input/choices';
import { numbers, WHOLE } from '../../input/notations';
import { findingsWithin } from '../../store/analysis';
import { design, set } from '../../store/design';
import { mode } from '../../store/mode';
import { Findings } from '../../ui/Findings';
import { Check, NumberField, Segmented, Select, TextField, TypedField } from '../../ui/fields';
import { Dialog, Labelled } from '../../ui/layout';
import { asFixed, asRange, type Win, winOf, withWin } from './kinds';

const SYMBOLS_FOR: Record<Win['type'], SymbolType[]> = {
  LINE: ['HIGH', 'MID', 'LOW', 'WILD'],
  SCATTER: ['SCATTER'],
  ANY_POSITION: ['ANY_POSITION'],
};

const idsFor = (type: Win['type']) =>
  design.value.symbols.filter((symbol) => SYMBOLS_FOR[type].includes(symbol.type)).map(({ id }) => id);

function LineFields({ state, win, onChange }: { state: State; win: Win; onChange(win: Win): void }) {
  const usualDirection = ruleOf(design.value, state, 'payDirection') === 'RTL' ? 'RTL' : 'LTR';
  // People count lines from 1, and the file from 0.
  const lines = Array.isArray(win.eligiblePaylines) ? win.eligiblePaylines.map((line) => line + 1) : [];
  const list = numbers(WHOLE);
  const setLines = (next: number[]) =>
    onChange({ ...win, eligiblePaylines: next.length ? next.map((line) => line - 1) : undefined });
  return (
    <>
      <Labelled label={t('Direction')}>
        <Select
          label={t('Direction')}
          value={win.payDirection ?? usualDirection}
          choices={DIRECTIONS.slice(0, 2)}
          onChange={(payDirection) => onChange({ ...win, payDirection })}
        />
      </Labelled>
      <Labelled label={t('On lines')}>
        <TypedField
          label={t('On lines')}
          lazy
          text={list.write(lines)}
          {...list}
          placeholder={t('any')}
          onChange={setLines}
        />
      </Labelled>
      <Check
        label={t('A wild may join the run')}
        checked={Boolean(win.allowWild)}
        onChange={(allowWild) => onChange({ ...win, allowWild })}
      />
    </>
  );
}

function WinFields({ state, win, onChange }: { state: State; win?: Win; onChange(win?: Win): void }) {
  const choose = (type: Win['type'] | '') =>
    onChange(type ? { type, symbolId: idsFor(type)[0] ?? '', count: win?.count ?? 3 } : undefined);
  return (
    <>
      <Labelled label={t('Shows')}>
        <Select
          label={t('Shows')}
          value={win?.type ?? ''}
          choices={[
            { value: '', label: phrase('No win') },
            { value: 'LINE', label: phrase('Line win') },
            { value: 'SCATTER', label: phrase('Scatter') },
            { value: 'ANY_POSITION', label: phrase('Any position') },
          ]}
          onChange={choose}
        />
      </Labelled>
      {win && (
        <>
          <Labelled label={t('Symbol')}>
            <Select
              label={t('Symbol')}
              value={win.symbolId}
              choices={idsFor(win.type).map((id) => ({ value: id, label: verbatim(id) }))}
              onChange={(symbolId) => onChange({ ...win, symbolId })}
            />
          </Labelled>
          <Labelled label={t('Count')}>
            <NumberField
              label={t('Count')}
              value={win.count}
              rule={WHOLE}
              onChange={(count = 3) => onChange({ ...win, count })}
            />
          </Labelled>
        </>
      )}
      {win?.type === 'LINE' && <LineFields state={state} win={win} onChange={onChange} />}
    </>
  );
}

export function OutcomeDialog({ state, index, onClose }: { state: State; index: number; onClose(): void }) {
  const outcome = outcomesOf(design.value, state, mode.value)[index];
  if (!outcome) return null;
  const path = [...tablePath(design.value, state, mode.value), 'outcomes', index];
  const isRound = hasRoundTable(design.value, mode.value);
  const change = (next: OutcomeConfig) => set(path, next);
  const isRange = Boolean(outcome.multiplierRange);
  return (
    <Dialog title={outcome.id} onClose={onClose}>
      <div class="form">
        <Labelled label={t('Name')}>
          <TextField
            label={t('Name')}
            value={outcome.name ?? ''}
            onChange={(name) => change(setIn(outcome, ['name'], name || undefined))}
          />
        </Labelled>
        {!(isRound && isRange) && (
          <Labelled label={t('Kind')}>
            <Segmented
              label={t('Kind')}
              value={isRange ? 'range' : 'fixed'}
              choices={[
                { value: 'range', label: phrase('Range') },
                { value: 'fixed', label: phrase('Fixed') },
              ]}
              onChange={(kind) => change(kind === 'range' ? asRange(outcome) : asFixed(outcome))}
            />
          </Labelled>
        )}
        {!isRange && (
          <>
            <Labelled label={t('Pay ×')}>
              <NumberField
                label={t('Pay ×')}
                value={outcome.payoutMultiplier}
                onChange={(payoutMultiplier) => change({ ...outcome, payoutMultiplier })}
              />
            </Labelled>
            <WinFields state={state} win={winOf(outcome)} onChange={(win) => change(withWin(outcome, win))} />
          </>
        )}
      </div>
      <p class="note">
        {isRound
          ? t('This outcome plays a whole round from a pool, and pays what that round wins.')
          : isRange
            ? t('A range outcome shows a board from a pool, and pays what that board pays.')
            : t('A fixed outcome shows a board built to order, with its one win and no other.')}
      </p>
      <Findings findings={findingsWithin(pathText(path))} />
    </Dialog>
  );
}
