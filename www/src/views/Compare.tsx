/** Two versions of a design, figure by figure and outcome by outcome. */

import { Pin } from 'lucide-preact';
import type { Analysis, Design, OutcomeRow, State } from 'slotmath';
import { sessionValue } from '../browser/storage';
import { nameOf, STATES } from '../design/read';
import { designText } from '../design/text';
import { preview, reader } from '../engine/Engine';
import { type Phrase, phrase, say, t } from '../i18n';
import { chance, NONE, percent, points, times } from '../i18n/format';
import { MEASURES, movement, reading } from '../i18n/measures';
import { analysis, isStale } from '../store/analysis';
import { design, opened } from '../store/design';
import { bytesOf } from '../store/documents';
import { notifyFailure } from '../store/notices';
import { useAnswer } from '../store/useAnswer';
import type { Column } from '../table/column';
import { Table } from '../table/Table';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { Card, Listing } from '../ui/layout';
import { Pending } from '../ui/Pending';
import { STATE_NAMES } from '../ui/StateSwitch';

interface Pair {
  id: string;
  a?: OutcomeRow;
  b?: OutcomeRow;
}

/** The version that the user chose to compare with. It stays when another design is opened. */
const kept = sessionValue<Design | null>('kept', null);

function keep(version: Design | null): void {
  kept.value = version;
}

async function compareWithFile(file: File): Promise<void> {
  try {
    keep(await reader.call('loadDesign', await bytesOf(file)));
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

export function Compare() {
  const reference = kept.value ?? opened.value;
  const text = designText(reference);
  const answer = useAnswer(text, () => preview.call('analyze', text));
  const [a, b] = [answer.value, analysis.value];
  const stale = answer.stale || isStale.value;
  const name = nameOf(reference) || t('Untitled');
  return (
    <>
      <div class="row">
        <span>
          {kept.value
            ? t('A is the kept version, “{0}”. B is the design now.', name)
            : t('A is “{0}” as you opened it. B is the design now.', name)}
        </span>
        <div class="push">
          {kept.value && <Button look="quiet" label={t('Drop the kept version')} onClick={() => keep(null)} />}
          <FileButton
            label={t('Take A from a file')}
            accept=".json,.jsonc,.txt"
            testId="open-reference"
            onPick={compareWithFile}
          />
          <Button icon={Pin} label={t('Keep this version as A')} onClick={() => keep(design.value)} />
        </div>
      </div>
      <div class="columns trail">
        <Card
          title={t('Main figures')}
          note={a && a.fingerprint === b?.fingerprint && t('The two have the same math.')}
          stale={stale}
        >
          {a && b ? (
            <Listing
              head={['', 'A', 'B', t('Change')]}
              rows={Object.values(MEASURES).map((measure) => [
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
        </div>
      </div>
    </>
  );
}
