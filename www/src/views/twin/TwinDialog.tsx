/** The choice of a twin's tables, the progress of its making, and how it compares with its game of chance. */

import { useEffect } from 'preact/hooks';
import type { TableUnit } from 'slotmath';
import { keepFocus } from '../../browser/focus';
import { preview } from '../../engine/Engine';
import { type Phrase, phrase, say, t } from '../../i18n';
import { closeTwin, makeTwin, type Twin, twin } from '../../store/twin';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/layout';
import { PoolSearch } from '../../ui/PoolSearch';
import { Callout, Problems } from '../../ui/Problems';
import { Comparison } from './Comparison';

const UNITS: [unit: TableUnit, title: Phrase, summary: Phrase][] = [
  [
    'SPIN',
    phrase('Weigh spins'),
    phrase('One table for paid spins and one for free spins. A feature is played spin by spin.'),
  ],
  [
    'ROUND',
    phrase('Weigh whole rounds'),
    phrase('One table for each bet mode. It sets the odds of the largest wins and of the cap.'),
  ],
];

function Units() {
  return (
    <ul class="choices">
      {UNITS.map(([unit, title, summary]) => (
        <li key={unit}>
          <button type="button" onClick={() => makeTwin(unit)}>
            <strong>{say(title)}</strong>
            <span class="note">{say(summary)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Progress() {
  const search = preview.search.value;
  return (
    <div class="row spread">
      {search ? (
        <PoolSearch {...search} />
      ) : (
        <span class="pool-search" role="status">
          {t('Weighing the outcomes…')}
          <progress aria-label={t('Progress')} />
        </span>
      )}
      <Button label={t('Cancel')} onClick={closeTwin} />
    </div>
  );
}

function Result({ comparison, issues }: Extract<Twin, { step: 'done' }>) {
  return (
    <>
      <p>{t('The twin is open, as a new design in your library. The game of chance is unchanged.')}</p>
      <Comparison modes={comparison} />
      {issues.map((issue) => (
        <Callout key={say(issue)} tone="warning">
          {say(issue)}
        </Callout>
      ))}
      <div class="row end">
        <Button look="primary" isDefault label={t('Go to its weights')} onClick={closeTwin} />
      </div>
    </>
  );
}

export function TwinDialog({ onClose }: { onClose(): void }) {
  const now = twin.value;
  // Each step removes the button of the one before.
  useEffect(() => keepFocus(() => document.querySelector('dialog[open] .body button')), [now?.step]);
  if (!now) return null;
  return (
    <Dialog title={t('Weighted twin')} isWide={now.step === 'done' && now.comparison.length > 1} onClose={onClose}>
      {now.step === 'choosing' && <Units />}
      {now.step === 'working' && <Progress />}
      {now.step === 'failed' && <Problems problems={now.problems} />}
      {now.step === 'done' && <Result {...now} />}
    </Dialog>
  );
}
