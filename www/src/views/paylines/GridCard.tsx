/** The size of the grid, and how it pays. */
import type { GridSize, State } from 'slotmath';
import { withGrid } from '../../design/edits';
import { usualLines } from '../../design/paylines';
import { gridOf, linesOf, ruleOf, STATES } from '../../design/read';
import { phrase, say, t, verbatim } from '../../i18n';
import { DIRECTIONS, SYMBOL_TYPES } from '../../input/choices';
import { findings } from '../../store/analysis';
import { design, edit, set, setRules } from '../../store/design';
import { notify } from '../../store/notices';
import { viewOf } from '../../store/places';
import { Button } from '../../ui/Button';
import { Findings } from '../../ui/Findings';
import { Check, Segmented, Select } from '../../ui/fields';
import { Card, Labelled } from '../../ui/layout';
import { STATE_NAMES, StateSwitch } from '../../ui/StateSwitch';

const SIZES = Array.from({ length: 10 }, (_, i) => ({ value: String(i + 1), label: verbatim(i + 1) }));
const REGULAR = SYMBOL_TYPES.slice(0, 3);

function resize(state: State, grid: GridSize): void {
  const before = design.peek();
  edit((now) => withGrid(now, state, grid));
  const after = design.peek();
  const changes = STATES.flatMap((each) => {
    const [name, was, is] = [say(STATE_NAMES[each]), gridOf(before, each), gridOf(after, each)];
    const rules = was === is ? undefined : after.gameRules?.[each];
    const lines = [linesOf(after, each).length, linesOf(before, each).length] as const;
    return [
      rules?.paylines && t('{0}: {1} of {2} lines remain, fitted to the grid.', name, ...lines),
      rules?.reels && is.cols > was.cols && t('{0}: each new reel has a copy of the last strip.', name),
      rules?.reels && is.cols < was.cols && t('{0}: the strips after reel {1} were removed.', name, is.cols),
    ].filter(Boolean);
  });
  if (changes.length > 0) notify({ title: phrase('{0} Undo brings back the old ones.', changes.join(' ')) });
}

export function GridCard({ state }: { state: State }) {
  const now = design.value;
  const grid = gridOf(now, state);
  const wilds = ruleOf(now, state, 'wildConfig');
  const standsFor = wilds?.substitutableTypes ?? REGULAR.map(({ value }) => value);
  const size = (key: keyof GridSize, label: string) => (
    <Labelled label={label}>
      <Select
        label={label}
        value={String(grid[key])}
        choices={SIZES}
        onChange={(n) => resize(state, { ...grid, [key]: Number(n) })}
      />
    </Labelled>
  );
  const payBy = (winCondition: 'payline' | 'ways') => {
    const needsLines = winCondition === 'payline' && linesOf(now, state).length === 0;
    setRules(state, { winCondition, ...(needsLines && { paylines: usualLines(grid.rows, grid.cols, 10) }) });
  };
  const tools = (
    <>
      {state === 'FREE' && now.gameRules?.FREE && (
        <Button label={t('Use the base rules')} onClick={() => set(['gameRules', 'FREE'], undefined)} />
      )}
      <StateSwitch />
    </>
  );
  return (
    <Card
      title={t('Grid')}
      note={state === 'FREE' && t('Free games follow the base game except for what you change here.')}
      tools={tools}
    >
      <div class="row">
        {size('cols', t('Reels'))}
        {size('rows', t('Rows'))}
        <Labelled label={t('Pays by')}>
          <Segmented
            label={t('Pays by')}
            value={ruleOf(now, state, 'winCondition') ?? 'payline'}
            choices={[
              { value: 'payline', label: phrase('Paylines') },
              { value: 'ways', label: phrase('Ways') },
            ]}
            onChange={payBy}
          />
        </Labelled>
        <Labelled label={t('Direction')}>
          <Select
            label={t('Direction')}
            value={ruleOf(now, state, 'payDirection') ?? 'LTR'}
            choices={DIRECTIONS}
            onChange={(payDirection) => setRules(state, { payDirection })}
          />
        </Labelled>
        <Labelled label={t('Wilds stand for')}>
          <div class="row tight">
            {REGULAR.map(({ value, label }) => (
              <Check
                key={value}
                label={say(label)}
                checked={standsFor.includes(value)}
                onChange={(isOn) => {
                  const substitutableTypes = isOn ? [...standsFor, value] : standsFor.filter((type) => type !== value);
                  setRules(state, { wildConfig: { ...wilds, substitutableTypes } });
                }}
              />
            ))}
          </div>
        </Labelled>
      </div>
      <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'paylines')} />
    </Card>
  );
}
