/** Sets up, starts and stops a run, and saves its log. */

import { Download, Play, Square } from 'lucide-preact';
import type { Report } from 'slotmath';
import { isReelGame } from '../../design/read';
import { phrase, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { numbers } from '../../input/notations';
import { design } from '../../store/design';
import { cancelSimulation, type Run, settings, startSimulation } from '../../store/simulation';
import { makeFile, task } from '../../store/task';
import { Button } from '../../ui/Button';
import { Check, NumberField, TextField, TypedField } from '../../ui/fields';
import { Labelled } from '../../ui/layout';
import { Callout, Problems } from '../../ui/Problems';
import { StartButton } from '../../ui/StartButton';

const WINS = numbers({});

function change(next: Partial<typeof settings.value>): void {
  settings.value = { ...settings.value, ...next };
}

function saveLog({ source, fileStem, spins, mode, hasStrips }: Run, { seed }: Report): Promise<void> {
  return makeFile(`${fileStem}-spins.csv`, async (engine) => {
    const { data, rounds } = await engine.call('spinLog', source, {
      seed,
      spins,
      mode,
      stops: hasStrips && settings.peek().stops,
    });
    const cut = phrase(
      'A spreadsheet holds 1,048,576 rows, so the log ends after {0} of the {1} rounds. The command line writes them all, with --csv.',
      amount(rounds),
      amount(spins),
    );
    return { data, warnings: rounds < spins ? [cut] : [] };
  });
}

export function Controls({ now }: { now: Run | null }) {
  const { spins, seed, boards, stops, thresholds } = settings.value;
  const report = now?.report;
  return (
    <section class="card padded" aria-label={t('Simulation')} data-local>
      <div class="row">
        <Labelled label={t('Rounds')}>
          <NumberField
            label={t('Rounds')}
            value={spins}
            rule={{ integer: true, min: 1, max: 1e12 }}
            onChange={(next) => change({ spins: next })}
          />
        </Labelled>
        <Labelled label={t('Seed')}>
          <TextField
            label={t('Seed')}
            placeholder={t('random')}
            value={seed}
            onChange={(next) => change({ seed: next })}
          />
        </Labelled>
        {isReelGame(design.value) && (
          <Labelled label={t('Big wins, × bet')}>
            <TypedField
              lazy
              {...WINS}
              label={t('Big wins, × bet')}
              text={WINS.write(thresholds)}
              onChange={(next) => change({ thresholds: next })}
            />
          </Labelled>
        )}
        {!isReelGame(design.value) && (
          <Check
            label={t('Build and check every board')}
            checked={boards}
            onChange={(next) => change({ boards: next })}
          />
        )}
        {now?.status === 'running' ? (
          <StartButton stops icon={Square} label={t('Cancel')} onClick={cancelSimulation} />
        ) : (
          <StartButton look="primary" icon={Play} label={t('Run')} onClick={startSimulation} />
        )}
        {now?.status === 'running' && (
          <div class="row progress">
            <progress aria-label={t('Progress')} max={now.spins} value={now.latest?.spins ?? 0} />
            <span class="note">{`${amount(now.latest?.spins ?? 0)} / ${amount(now.spins)}`}</span>
          </div>
        )}
        {now && report && (
          <div class="push">
            {now.hasStrips && (
              <Check label={t('Log the stops, from 0')} checked={stops} onChange={(next) => change({ stops: next })} />
            )}
            <Button
              icon={Download}
              label={t('Spin log (CSV)')}
              disabled={task.value !== null}
              onClick={() => saveLog(now, report)}
            />
          </div>
        )}
      </div>
      {now?.status === 'cancelled' && (
        <Callout tone="info">{t('Cancelled after {0} rounds.', amount(now.latest?.spins ?? 0))}</Callout>
      )}
      <Problems problems={now?.problems ?? []} />
    </section>
  );
}
