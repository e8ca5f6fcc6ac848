/** Two versions of a design, by their figures, their outcomes, and the stops, pays and rules that differ. */

import { Pin } from 'lucide-preact';
import type { Analysis, OutcomeRow, State } from 'slotmath';
import { STATES } from '../design/read';
import { designText } from '../design/text';
import { preview, reader } from '../engine/Engine';
import { type Phrase, phrase, say, t, verbatim } from '../i18n';
import { chance, NONE, percent, points, times } from '../i18n/format';
import { MEASURES, movement, reading } from '../i18n/measures';
import { analysis, isStale } from '../store/analysis';
import { compared, compareWith } from '../store/compared';
import { design, opened } from '../store/design';
import { bytesOf } from '../store/documents';
import { keepVersion } from '../store/library/actions';
import { documentId, entries, versions } from '../store/library/tab';
import { mode } from '../store/mode';
import { notifyFailure } from '../store/notices';
import { useAnswer } from '../store/useAnswer';
import type { Column } from '../table/column';
import { Table } from '../table/Table';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { Select } from '../ui/fields';
import { Card, Listing } from '../ui/layout';
import { needingEngine } from '../ui/NeedsEngine';
import { Pending } from '../ui/Pending';
import { STATE_NAMES } from '../ui/StateSwitch';
import { Differences as DifferencesOfRules } from './Differences';
import { documentNames, versionText } from './library/labels';
import { Versions } from './library/Versions';

const Differences = needingEngine(DifferencesOfRules);

interface Pair {
  id: string;
  a?: OutcomeRow;
  b?: OutcomeRow;
}

function keepAsA(): void {
  const version = keepVersion('');
  compared.value = { id: version.id, label: versionText(version), design: design.peek() };
}

async function compareWithFile(file: File): Promise<void> {
  try {
    compared.value = { id: 'file', label: file.name, design: await reader.call('loadDesign', await bytesOf(file)) };
  } catch (error) {
    notifyFailure(phrase('{0} was not opened. Your design is unchanged.', file.name), error);
  }
}

function pairsOf(state: State, a: Analysis, b: Analysis): Pair[] {
  const pairs = new Map<string, Pair>(b.outcomes[state].map((row) => [row.id, { id: row.id, b: row }]));
  for (const row of a.outcomes[state]) pairs.set(row.id, { ...pairs.get(row.id), id: row.id, a: row });
  return [...pairs.values()];
}

function beforeAndAfter(label: Phrase, width: string, show: (row: OutcomeRow) => string): Column<Pair> {
  const render = ({ a, b }: Pair) => {
    const [before, after] = [a ? show(a) : NONE, b ? show(b) : NONE];
    if (before === after) return <span class="text note">{after}</span>;
    return (
      <span class="text">
        {before} → <strong>{after}</strong>
      </span>
    );
  };
  return { label, width, numeric: true, render };
}

function rtpChange({ a, b }: Pair): string {
  if (a?.contribution === null || b?.contribution === null) return NONE;
  const change = (b?.contribution ?? 0) - (a?.contribution ?? 0);
  return Math.abs(change) < 1e-12 ? '' : points(change);
}

const COLUMNS: Column<Pair>[] = [
  { label: phrase('ID'), width: 'minmax(104px, 1fr)', value: ({ id }) => id },
  beforeAndAfter(phrase('Chance'), 'minmax(184px, 1.6fr)', ({ probability }) => chance(probability)),
  beforeAndAfter(phrase('Mean pay'), 'minmax(132px, 1fr)', ({ actualAvg }) => times(actualAvg)),
  beforeAndAfter(phrase('Part of RTP'), 'minmax(136px, 1fr)', ({ contribution }) => percent(contribution)),
  {
    label: phrase('Change'),
    width: '124px',
    numeric: true,
    render: (pair) => <span class="text proposed">{rtpChange(pair)}</span>,
  },
];

/** Chooses A among this design's versions and the library's other designs. */
function ChoiceOfA() {
  const names = documentNames(entries.value);
  const labels = new Map([['', t('This design as you opened it')]]);
  if (compared.value) labels.set(compared.value.id, compared.value.label);
  for (const version of versions.value) labels.set(version.id, versionText(version));
  for (const { id, deletedAt } of entries.value) {
    if (!deletedAt && id !== documentId.value) labels.set(id, t('Library: {0}', names.get(id) ?? ''));
  }
  const choose = (id: string) => {
    if (id) void compareWith(id, labels.get(id) ?? '');
    else compared.value = null;
  };
  const choices = [...labels].map(([value, label]) => ({ value, label: verbatim(label) }));
  return <Select label={t('Compare with')} value={compared.value?.id ?? ''} choices={choices} onChange={choose} />;
}

export function Compare() {
  const reference = compared.value?.design ?? opened.value;
  const text = designText(reference);
  const answer = useAnswer(mode.value + text, () => preview.call('analyze', text, { mode: mode.peek() }));
  const [a, b] = [answer.value, analysis.value];
  const stale = answer.stale || isStale.value;
  return (
    <>
      <div class="row">
        <span>{t('B is the design now, and A is')}</span>
        <ChoiceOfA />
        <div class="push">
          <FileButton
            label={t('Take A from a file')}
            accept=".json,.jsonc,.txt"
            testId="open-reference"
            onPick={compareWithFile}
          />
          <Button icon={Pin} label={t('Keep this version as A')} onClick={keepAsA} />
        </div>
      </div>
      <div class="comparison">
        <Card
          title={t('Main figures')}
          note={!stale && a && a.fingerprint === b?.fingerprint && t('The two have the same math.')}
          stale={stale}
        >
          {a && b ? (
            <Listing
              head={['', 'A', 'B', t('Change')]}
              rows={Object.values(MEASURES)
                .filter((measure) => (measure.of(a) ?? measure.of(b)) != null)
                .map((measure) => [
                  say(measure.label),
                  reading(measure, a),
                  reading(measure, b),
                  <span key="change" class="proposed">
                    {movement(measure, b, a)}
                  </span>,
                ])}
            />
          ) : (
            <Pending answer={answer} />
          )}
        </Card>
        <div class="stack">
          {STATES.map((state) => {
            const rows = a && b ? pairsOf(state, a, b) : [];
            const title = say(STATE_NAMES[state]);
            return (
              rows.length > 0 && (
                <Card key={state} title={title} note="A → B" stale={stale} flush>
                  <Table label={title} sheet={{ rows, columns: COLUMNS }} />
                </Card>
              )
            );
          })}
          <Differences />
        </div>
      </div>
      <Card title={t('Version history')}>
        <Versions />
      </Card>
    </>
  );
}
