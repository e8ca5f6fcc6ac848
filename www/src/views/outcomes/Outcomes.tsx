/** The outcome tables, under the three tiers of the RTP and the solver. */

import { computed, useComputed } from '@preact/signals';
import { Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { OutcomeConfig, Solution, State } from 'slotmath';
import { withOutcomes } from '../../design/edits';
import { BASE_MODE } from '../../design/modes';
import { indexIn, isWithin, pathText } from '../../design/path';
import { reachableFeatures } from '../../design/reachable';
import { hasRoundTable, isReelGame, isWeighted, outcomesOf, tablePath } from '../../design/read';
import { withFirstRoundTable } from '../../design/round-tables';
import { say, t } from '../../i18n';
import { amount } from '../../i18n/format';
import { analysis, findings, findingsWithin, isStale } from '../../store/analysis';
import { design, edit } from '../../store/design';
import { dragged } from '../../store/drag';
import { chooseMode, mode } from '../../store/mode';
import { viewOf } from '../../store/places';
import { rewrite } from '../../store/rewrite';
import { hasFreeState } from '../../store/state';
import { trailingAnalysis } from '../../store/trailing';
import type { Answer } from '../../store/useAnswer';
import { Table } from '../../table/Table';
import { TableTools } from '../../table/TableTools';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Card, Empty } from '../../ui/layout';
import { dialogOnDemand } from '../../ui/onDemand';
import { STATE_NAMES } from '../../ui/StateSwitch';
import { KindSwitch, SUGGESTED } from '../reels/KindSwitch';
import { useScores } from '../Scores';
import { TwinButton } from '../twin/TwinButton';
import { Solver, useSolution } from './Solver';
import { outcomeSheet } from './sheet';
import { Tiers } from './Tiers';

const OutcomeDialog = dialogOnDemand(async () => (await import('./OutcomeDialog')).OutcomeDialog);

const trailing = trailingAnalysis(3);
const isReels = computed(() => !isWeighted(design.value));
const isRound = computed(() => hasRoundTable(design.value, mode.value));
const hasSpinTables = computed(() => !isReelGame(design.value));

/** The engine is asked without the old tables, so that faults in them do not stand in the way. */
const suggestRanges = () =>
  rewrite('suggestRanges', SUGGESTED, ({ outcomeTables: _, frozenPools: __, ...rest }) => rest);

function OutcomeTable({ state, solution }: { state: State; solution: Answer<Solution> }) {
  const outcomes = useComputed(() => outcomesOf(design.value, state, mode.value)).value;
  const isDragged = dragged.value === state;
  // Each move draws the dragged table anyway, while the engine works on it.
  const figures = isDragged ? analysis.peek() : trailing.value;
  const [detailed, setDetailed] = useState<number | null>(null);
  const scores = useScores(
    state,
    outcomes.some(({ multiplierRange }) => multiplierRange),
    isRound.value ? mode.value : undefined,
  );
  const proposed = solution.value?.weights[state];
  const sheet = outcomeSheet({
    state,
    features: isRound.value ? reachableFeatures(design.peek(), mode.value) : undefined,
    outcomes,
    figures: figures?.mode === mode.value ? figures.outcomes[state] : [],
    isStale: isStale.value,
    scores,
    proposed:
      proposed?.length === outcomes.length && proposed.some((weight, i) => weight !== outcomes[i]?.weight)
        ? { ...solution, value: proposed }
        : undefined,
    onDetails: setDetailed,
  });
  const onChange = (rows: OutcomeConfig[]) => edit((now) => withOutcomes(now, state, rows, mode.peek()));
  const table = pathText(tablePath(design.peek(), state, mode.value));
  const path = `${table}.outcomes`;
  const title = isRound.value ? t('Rounds of the mode {0}', mode.value) : say(STATE_NAMES[state]);
  const tools = (
    <TableTools sheet={sheet} addLabel={t('Add outcome')} onChange={onChange}>
      {!isRound.value && (state === 'BASE' || outcomes.length === 0) && (
        <Button
          look="quiet"
          icon={Sparkles}
          label={t('Suggest ranges')}
          hint={t('Replace both tables with ranges that tile the pays')}
          onClick={suggestRanges}
        />
      )}
    </TableTools>
  );
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <Card title={title} note={t('Total weight {0}', amount(total))} tools={tools} flush>
      {outcomes.length > 0 ? (
        <Table label={title} sheet={sheet} path={path} isDragged={isDragged} onChange={onChange} />
      ) : (
        <Empty text={t('No outcomes yet. Add one, paste a table, or have ranges suggested.')} />
      )}
      <Findings
        findings={findingsWithin(table)}
        place={(finding) => outcomes[indexIn(path, finding.path) ?? -1]?.id ?? title}
      />
      {detailed !== null && <OutcomeDialog state={state} index={detailed} onClose={() => setDetailed(null)} />}
    </Card>
  );
}

function Tables() {
  const solution = useSolution();
  return (
    <>
      <Solver solution={solution} />
      <OutcomeTable state="BASE" solution={solution} />
      {!isRound.value && hasFreeState.value && <OutcomeTable state="FREE" solution={solution} />}
    </>
  );
}

function GeneralFindings() {
  const isOfTable = (path: string) =>
    isRound.value
      ? isWithin(path, `roundTables.${mode.value}`)
      : isWithin(path, 'outcomeTables.BASE') || (hasFreeState.value && isWithin(path, 'outcomeTables.FREE'));
  return <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'outcomes' && !isOfTable(path))} />;
}

function NoTable() {
  if (hasSpinTables.value) {
    return (
      <Empty text={t('Outcome weights and their odds are those of the base mode, and are edited there.')}>
        <Button label={t('Choose the base mode')} onClick={() => chooseMode(BASE_MODE)} />
      </Empty>
    );
  }
  return (
    <Empty text={t('This mode has no table, so it is played by chance.')}>
      <Button label={t('Give it a round table')} onClick={() => edit((now) => withFirstRoundTable(now, mode.peek()))} />
    </Empty>
  );
}

function OutcomesOfKind() {
  if (isReels.value) {
    return (
      <Card title={t('Outcomes')}>
        <Empty
          text={t(
            'This is a game of chance, so it has no outcomes. Its weighted twin is a new design with the same RTP, hit rate and feature odds, whose weights you can drag and solve.',
          )}
        >
          <TwinButton look="primary" />
        </Empty>
      </Card>
    );
  }
  return (
    <>
      <Tiers />
      {isRound.value || (hasSpinTables.value && mode.value === BASE_MODE) ? (
        <Tables key={`${isRound.value} ${mode.value}`} />
      ) : (
        <NoTable />
      )}
      <GeneralFindings />
    </>
  );
}

export function Outcomes() {
  return (
    <>
      <KindSwitch />
      <OutcomesOfKind />
    </>
  );
}
