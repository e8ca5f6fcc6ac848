/** The size of the grid, and how it pays. */
import type { GridSize, NumberOrOdds, PayType } from 'slotmath';
import { withCols, withGrid } from '../../design/grid';
import { usualLines } from '../../design/paylines';
import {
  everyState,
  gridOf,
  heightsOf,
  linesOf,
  ownerOf,
  ownRules,
  paysBySize,
  ruleOf,
  SOURCES,
  sizeOf,
  takesAnyRule,
} from '../../design/read';
import type { RuleKey } from '../../design/scope';
import { type Phrase, phrase, say, t, verbatim } from '../../i18n';
import { type Choice, DIRECTIONS } from '../../input/choices';
import { numberOrOdds } from '../../input/notations';
import { findings } from '../../store/analysis';
import { design, edit, set, setRules } from '../../store/design';
import { notify } from '../../store/notices';
import { viewOf } from '../../store/places';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Segmented, Select, TypedField } from '../../ui/fields';
import { Card, Labelled } from '../../ui/layout';
import { Placed } from '../../ui/rule-fields';
import { StateSwitch, stateName } from '../../ui/StateSwitch';
import { OriginSwitch } from '../../ui/scopes';
import { Wilds } from './Wilds';

const MOST_A_SIDE = 10;
const SIZES = Array.from({ length: MOST_A_SIDE }, (_, i) => ({ value: String(i + 1), label: verbatim(i + 1) }));
const BY_REEL = { value: 'byReel', label: phrase('By reel') };
const HEIGHT = numberOrOdds({ integer: true, min: 1, max: MOST_A_SIDE });

const RUNS: Choice<PayType>[] = [
  { value: 'payline', label: phrase('Paylines') },
  { value: 'ways', label: phrase('Ways') },
];
const GROUPS: Choice<PayType>[] = [
  { value: 'anywhere', label: phrase('Anywhere') },
  { value: 'cluster', label: phrase('Clusters') },
];

function resize(state: string, grid: GridSize): void {
  const before = design.peek();
  edit((now) => withGrid(now, state, grid));
  const after = design.peek();
  const changes = everyState(after).flatMap((each) => {
    const [name, was, is] = [say(stateName(each)), gridOf(before, each), gridOf(after, each)];
    const rules = ownRules(after, each);
    const [old, lines] = [linesOf(before, each), linesOf(after, each)];
    const hasSource = SOURCES.some((key) => rules?.[key]);
    return [
      rules?.paylines &&
        String(old) !== String(lines) &&
        t('{0}: {1} of {2} lines remain, fitted to the grid.', name, lines.length, old.length),
      hasSource && is.cols > was.cols && t('{0}: each new reel has a copy of the last strip.', name),
      hasSource && is.cols < was.cols && t('{0}: the strips after reel {1} were removed.', name, is.cols),
    ].filter(Boolean);
  });
  if (changes.length > 0) notify({ title: phrase('{0} Undo brings back the old ones.', changes.join(' ')) });
}

/** This removes more than the view shows: the strips, modifiers and paytable of the free spins too. */
function dropFreeRules(): void {
  set(['gameRules', 'FREE'], undefined);
  notify({ title: phrase('Free spins no longer have any strips, pays or rules of their own. Undo brings them back.') });
}

/** A height is taken only when it is complete, since the paylines are cut to it. */
function Heights({ state, grid, rows }: { state: string; grid: GridSize; rows: NumberOrOdds[] }) {
  const owner = ownerOf(design.value, state, 'grid') ?? state;
  const all = heightsOf(grid).map((height, col) => rows[col] ?? height);
  const read = (text: string) => {
    const reading = HEIGHT.read(text);
    const drawn = 'value' in reading && typeof reading.value === 'object' ? Object.keys(reading.value) : [];
    return drawn.map(HEIGHT.read).find((height) => 'problem' in height) ?? reading;
  };
  return (
    <>
      <div class="heights">
        {all.map((height, col) => {
          const label = t('Rows of reel {0}', col + 1);
          const onChange = (next: NumberOrOdds) => resize(state, { ...grid, rows: all.with(col, next) });
          return (
            <Placed key={col} path={['gameRules', owner, 'grid', 'rows', col]} label={label}>
              <TypedField lazy text={HEIGHT.write(height)} write={HEIGHT.write} {...{ label, read, onChange }} />
            </Placed>
          );
        })}
      </div>
      <p class="note">
        {t('In a ways game a height may be drawn for each spin. Write height: weight, as in 2: 1, 3: 4.')}
      </p>
    </>
  );
}

const INHERITABLE: [RuleKey, Phrase][] = [
  ['grid', phrase('Grid')],
  ['winCondition', phrase('Pays by')],
  ['paylines', phrase('Paylines')],
  ['payDirection', phrase('Direction')],
  ['wildConfig', phrase('Wild rules')],
];

/** Which of the rules of this view a state inherits. */
export function Inherited({ state }: { state: string }) {
  const { gameRules } = design.value;
  if (!gameRules) return null;
  const parent = ownRules(design.value, state)?.extends;
  return (
    <Card
      title={state === 'FREE' ? t('What free spins inherit') : t('What {0} inherits', state)}
      note={parent && t('They extend the state {0}.', parent)}
    >
      <div class="row">
        {INHERITABLE.map(([rule, label]) => (
          <OriginSwitch key={rule} scope={{ state }} rule={rule} label={say(label)} />
        ))}
      </div>
    </Card>
  );
}

export function GridCard({ state }: { state: string }) {
  const now = design.value;
  const grid = sizeOf(now, state);
  const { rows, cols } = grid;
  const direction = ruleOf(now, state, 'payDirection') ?? 'LTR';
  // Outcome tables cannot be combined with the rules of version 2, so those are offered only to a game of chance.
  const isChance = takesAnyRule(now);
  const isBySize = paysBySize(now, state);
  const payBy = (winCondition: PayType) => {
    const needsLines = winCondition === 'payline' && linesOf(now, state).length === 0;
    setRules(state, { winCondition, ...(needsLines && { paylines: usualLines(heightsOf(grid), 10) }) });
  };
  const tools = (
    <>
      {state === 'FREE' && now.gameRules?.FREE && !now.gameRules.FREE.triggers && (
        <Button label={t('Use the base rules')} onClick={dropFreeRules} />
      )}
      <StateSwitch />
    </>
  );
  return (
    <Card
      title={t('Grid')}
      note={state === 'FREE' && t('Free spins follow the base game except for what you change here.')}
      tools={tools}
    >
      <div class="row">
        <Labelled label={t('Reels')}>
          <Select
            label={t('Reels')}
            value={String(cols)}
            choices={SIZES}
            onChange={(n) => resize(state, withCols(grid, Number(n)))}
          />
        </Labelled>
        <Labelled label={t('Rows')}>
          <Select
            label={t('Rows')}
            value={Array.isArray(rows) ? BY_REEL.value : String(rows)}
            choices={isChance || Array.isArray(rows) ? [...SIZES, BY_REEL] : SIZES}
            onChange={(n) => resize(state, { ...grid, rows: n === BY_REEL.value ? heightsOf(grid) : Number(n) })}
          />
        </Labelled>
        <Labelled label={t('Pays by')}>
          <Segmented
            label={t('Pays by')}
            value={ruleOf(now, state, 'winCondition') ?? 'payline'}
            choices={isChance || isBySize ? [...RUNS, ...GROUPS] : RUNS}
            onChange={payBy}
          />
        </Labelled>
        {(!isBySize || direction !== 'LTR') && (
          <Labelled label={t('Direction')} hint={isBySize ? t('Only runs have one. Choose left to right.') : undefined}>
            <Select
              label={t('Direction')}
              value={direction}
              choices={DIRECTIONS.filter(({ value }) => isChance || value !== 'ADJACENT' || value === direction)}
              onChange={(payDirection) => setRules(state, { payDirection })}
            />
          </Labelled>
        )}
        <Wilds state={state} />
      </div>
      {Array.isArray(rows) && <Heights {...{ state, grid, rows }} />}
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'paylines')} />
    </Card>
  );
}
