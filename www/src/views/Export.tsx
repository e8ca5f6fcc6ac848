/** The ways in which a design leaves the tool. */

import { signal } from '@preact/signals';
import { Download, Snowflake } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { BASE_MODE } from '../design/modes';
import { fileStem, hasFreeSpins, hasRanges, hasRoundTable, isWeighted } from '../design/read';
import { prettyText } from '../design/text';
import { ENGINE_DOWN, type Engine, isEngineDown, preview } from '../engine/Engine';
import type { Made } from '../engine/jobs';
import { phrase, say, t } from '../i18n';
import { within } from '../i18n/estimate';
import { analysis, isInvalid, isStale } from '../store/analysis';
import { design, set, source } from '../store/design';
import { mode } from '../store/mode';
import { rewrite } from '../store/rewrite';
import { makeFile, task } from '../store/task';
import { useAnswer } from '../store/useAnswer';
import { variantsOfDesign } from '../store/variants';
import { Button } from '../ui/Button';
import { Check, NumberField } from '../ui/fields';
import { Card, Labelled, Stats } from '../ui/layout';
import { BaseModeNote } from '../ui/ModeSwitch';
import { Callout, Problems } from '../ui/Problems';
import { StartButton } from '../ui/StartButton';
import { NumberSetting } from './rules/settings';

function Save({
  label,
  suffix,
  job,
}: {
  label: string;
  suffix: string;
  job(engine: Engine, design: string): Promise<Made>;
}) {
  const save = () => makeFile(fileStem(design.value) + suffix, (engine) => job(engine, source.value));
  return <StartButton icon={Download} label={label} disabled={isInvalid.value || task.value !== null} onClick={save} />;
}

function ParSheet() {
  const [hasVariants, setHasVariants] = useState(true);
  const solved = variantsOfDesign.value;
  const choices = { mode: mode.value, variants: hasVariants && solved.length > 0 ? solved : undefined };
  return (
    <Card title={t('PAR sheet')}>
      <p class="grow">
        {t(
          'The rules, pays, probabilities and RTP for a reviewer, with a simulation beside the exact figures. The workbook holds formulas that can be audited; the page is for printing.',
        )}
      </p>
      {solved.length > 0 && (
        <Check
          label={t('With the variants that you solved: {0}', solved.length)}
          checked={hasVariants}
          onChange={setHasVariants}
        />
      )}
      <div class="row">
        <Save
          label={t('Workbook (.xlsx)')}
          suffix="-par.xlsx"
          job={(engine, text) => engine.call('parWorkbook', text, choices)}
        />
        <Save
          label={t('Printable page (.html)')}
          suffix="-par.html"
          job={(engine, text) => engine.call('parHtml', text, choices)}
        />
      </div>
    </Card>
  );
}

const books = signal<number>();

/** The modes that are played by chance get round tables in the export, unless the game is of spins alone. */
async function stakeZip(engine: Engine, text: string): Promise<Made> {
  const isBridged = !isWeighted(design.peek()) && !(await engine.call('tableUnits', text)).includes('SPIN');
  await engine.call('searchPools', text, isBridged ? { unit: 'ROUND' } : undefined);
  return engine.call('stakeZip', text, books.value);
}

function StakeFiles() {
  return (
    <Card title={t('Stake Engine files')}>
      <p class="grow">
        {analysis.value && !analysis.value.estimated.includes('rtp')
          ? t(
              'An index, a lookup table and compressed books of whole rounds, weighted to the exact RTP. Every pay must be a multiple of 0.1×.',
            )
          : t(
              'An index, a lookup table and compressed books of whole rounds. The RTP to which they are weighted is an estimate. Every pay must be a multiple of 0.1×.',
            )}
      </p>
      <div class="row" data-local>
        <Labelled label={t('Books')}>
          <NumberField
            label={t('Books')}
            value={books.value}
            rule={{ optional: true, integer: true, min: 100, max: 5_000_000 }}
            placeholder="100000"
            onChange={(count) => {
              books.value = count;
            }}
          />
        </Labelled>
        <Save label={t('Publish files (.zip)')} suffix="-stake.zip" job={stakeZip} />
      </div>
    </Card>
  );
}

function FrozenPools() {
  const freeze = () => rewrite('freezePools', phrase('The pools are frozen. Save the design to keep them.'));
  return (
    <Card title={t('Frozen pools')} note={design.value.frozenPools && <span class="tag">{t('Frozen')}</span>}>
      <p class="grow">
        {t(
          'One file with the design and every board of its pools, so that a certified game keeps its exact RTP whatever a later release does to sampling. Weights can still be edited.',
        )}
      </p>
      <div class="row">
        <Save
          label={t('Design with pools (.json)')}
          suffix=".frozen.json"
          job={async (engine, text) => ({ data: prettyText(await engine.call('freezePools', text)) })}
        />
        {design.value.frozenPools ? (
          <Button label={t('Unfreeze the pools')} onClick={() => set(['frozenPools'], undefined)} />
        ) : (
          <Button icon={Snowflake} label={t('Freeze them here')} disabled={isInvalid.value} onClick={freeze} />
        )}
      </div>
    </Card>
  );
}

function BonusBuy() {
  const [rtp, setRtp] = useState<number>();
  const answer = useAnswer(`${rtp} ${source.value}`, () => preview.call('priceFeature', source.peek(), { rtp }));
  const [price, bought] = [answer.value, analysis.value?.bonusBuy];
  return (
    <Card
      title={t('Bonus buy')}
      note={t('With a price set, the Stake Engine files get a second mode.')}
      stale={answer.stale || isStale.value}
    >
      <div class="row spread">
        <Labelled label={t('At an RTP of, %')}>
          <NumberField
            label={t('At an RTP of, %')}
            value={rtp}
            rule={{ percent: true, optional: true, min: 1 }}
            placeholder={t("the game's own")}
            onChange={setRtp}
          />
        </Labelled>
        {price && (
          <Stats
            items={[
              [t('Fair price'), within(price.stdErrors.cost).times(price.cost)],
              [t('Mean win'), within(price.stdErrors.averageWin).times(price.averageWin)],
            ]}
          />
        )}
      </div>
      <Problems problems={answer.problems ?? []} />
      <div class="row spread">
        <NumberSetting path={['featureConfig', 'buyCost']} label={t('Bonus buy price, × bet')} />
        {bought && (
          <Stats
            items={[
              [t('RTP when bought'), within(bought.stdErrors.rtp).percent(bought.rtp)],
              [t('Deviation'), within(bought.stdErrors.stdDev).fixed(bought.stdDev)],
            ]}
          />
        )}
      </div>
    </Card>
  );
}

export function Export() {
  return (
    <>
      {isInvalid.value && (
        <Callout tone="error">
          {isEngineDown.value ? say(ENGINE_DOWN) : t('Fix the errors in the design to export it.')}
        </Callout>
      )}
      <BaseModeNote text={t('The PAR sheet leads with the chosen mode. The other exports are of the whole design.')} />
      <div class="columns halves">
        <ParSheet />
        <StakeFiles />
        {(design.value.frozenPools || hasRanges(design.value)) && <FrozenPools />}
        {hasFreeSpins(design.value) && !hasRoundTable(design.value, BASE_MODE) && <BonusBuy />}
      </div>
      <p class={isStale.value ? 'note outdated' : 'note'}>
        {t('Exports are stamped with the version of the engine and the fingerprint of the design:')}{' '}
        <code>{analysis.value?.fingerprint}</code>
      </p>
    </>
  );
}
