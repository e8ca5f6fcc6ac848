/** The fields of each type of modifier. */

import type {
  AddSymbolsConfig,
  BoardMultiplierConfig,
  BookConfig,
  CellMultipliersConfig,
  DoubleConfig,
  ExpandConfig,
  FullReelsConfig,
  ModifierConfig,
  MysteryConfig,
} from 'slotmath';
import type { Path } from '../../design/path';
import type { Scope } from '../../design/scope';
import { symbolsIn, withSymbolMultiplier } from '../../design/symbols';
import { phrase, t, verbatim } from '../../i18n';
import { isRegular } from '../../input/choices';
import { MULTIPLIER, numberOrOdds, numbers, pairs } from '../../input/notations';
import { design, edit } from '../../store/design';
import { Chip } from '../../ui/Board';
import { Check, NumberField, Select } from '../../ui/fields';
import { Checks, idsWith, NotedField, Placed, ReelsField, SymbolField } from '../../ui/rule-fields';

interface Props<Modifier> {
  modifier: Modifier;
  path: Path;
  cols: number;
  scope: Scope;
  /** Changes the value at a path within the modifier. */
  set(path: Path, value: unknown): void;
}

function SymbolPicker({ modifier, path, set }: Props<{ symbolId: string }>) {
  return (
    <SymbolField path={[...path, 'symbolId']} value={modifier.symbolId} onChange={(id) => set(['symbolId'], id)} />
  );
}

function SymbolWeights({
  modifier,
  path,
  set,
  label,
  ids,
}: Props<MysteryConfig | BookConfig> & { label: string; ids: string[] }) {
  const { weights = {} } = modifier;
  const named = Object.keys(weights).filter((id) => typeof weights[id] === 'number');
  return (
    <Placed path={[...path, 'weights']} label={label}>
      <div class="symbol-weights">
        {idsWith(named, ids).map((id) => (
          <span key={id}>
            <Chip id={id} />
            <NumberField
              label={`${t('Weight')}, ${id}`}
              value={weights[id]}
              rule={{ optional: true }}
              placeholder="0"
              onChange={(weight) => set(['weights', id], weight)}
            />
          </span>
        ))}
      </div>
    </Placed>
  );
}

function Mystery(props: Props<MysteryConfig>) {
  const ids = idsWith([]).filter((id) => id !== props.modifier.symbolId);
  return (
    <>
      <SymbolPicker {...props} />
      <SymbolWeights {...props} ids={ids} label={t('The weight of each symbol that it turns into')} />
    </>
  );
}

function Book(props: Props<BookConfig>) {
  const ids = symbolsIn(design.value, props.scope).flatMap((symbol) => (isRegular(symbol) ? symbol.id : []));
  return <SymbolWeights {...props} ids={ids} label={t('The weight of each symbol that can be drawn')} />;
}

const COUNT = numberOrOdds({ integer: true });

function AddSymbols(props: Props<AddSymbolsConfig>) {
  const { modifier, path, cols, set } = props;
  return (
    <>
      <SymbolPicker {...props} />
      <Placed path={[...path, 'count']} label={t('Cells')} hint={t('Or odds: 0: 9, 2: 1')}>
        <NotedField label={t('Cells')} value={modifier.count} notation={COUNT} onChange={(n) => set(['count'], n)} />
      </Placed>
      <ReelsField
        path={[...path, 'reels']}
        cols={cols}
        reels={modifier.reels}
        onChange={(reels) => set(['reels'], reels)}
      />
    </>
  );
}

function Expand(props: Props<ExpandConfig>) {
  const { modifier, path, set } = props;
  return (
    <>
      <SymbolPicker {...props} />
      <Placed path={[...path, 'over']} label={t('Covers')}>
        <Select
          label={t('Covers')}
          value={modifier.over}
          choices={[
            { value: 'REEL', label: phrase('Its reel') },
            { value: 'NEIGHBOURS', label: phrase('The 8 cells around it') },
          ]}
          onChange={(over) => set(['over'], over)}
        />
      </Placed>
      <Check
        label={t('Leaves scatters uncovered')}
        checked={Boolean(modifier.keepScatters)}
        onChange={(isOn) => set(['keepScatters'], isOn || undefined)}
      />
    </>
  );
}

function Double(props: Props<DoubleConfig>) {
  const { modifier, path, scope, set } = props;
  const counted = symbolsIn(design.value, scope).filter(
    (symbol) => (isRegular(symbol) || symbol.type === 'WILD') && symbol.id !== modifier.symbolId,
  );
  return (
    <>
      <SymbolPicker {...props} />
      <Placed
        path={[...path, 'asSymbolId']}
        label={t('Counts as two of')}
        hint={t('Set the pays of longer runs in Symbols')}
      >
        <Select
          label={t('Counts as two of')}
          value={modifier.asSymbolId ?? ''}
          choices={[
            { value: '', label: phrase('Itself') },
            ...counted.map(({ id }) => ({ value: id, label: verbatim(id) })),
          ]}
          onChange={(id) => set(['asSymbolId'], id || undefined)}
        />
      </Placed>
    </>
  );
}

const BY_REELS = pairs({ integer: true });

function FullReels({ modifier, path, set }: Props<FullReelsConfig>) {
  const every = idsWith([]);
  const chosen = modifier.symbolIds ?? every;
  return (
    <>
      <Placed path={[...path, 'multipliers']} label={t('Full reels: multiplier')} hint={t('Such as {0}', '2: 2, 3: 5')}>
        <NotedField
          label={t('Full reels: multiplier')}
          value={modifier.multipliers}
          notation={BY_REELS}
          onChange={(multipliers) => set(['multipliers'], multipliers)}
        />
      </Placed>
      <Check
        label={t('From the first reel only')}
        checked={Boolean(modifier.fromLeft)}
        onChange={(isOn) => set(['fromLeft'], isOn || undefined)}
      />
      <Placed path={[...path, 'symbolIds']} label={t('Symbols that count')}>
        <Checks
          label={t('Symbols that count')}
          all={idsWith(chosen)}
          chosen={chosen}
          onChange={(ids) => set(['symbolIds'], String(ids) === String(every) ? undefined : ids)}
        />
      </Placed>
    </>
  );
}

function BoardMultiplier(props: Props<BoardMultiplierConfig>) {
  const { modifier, path, scope, set } = props;
  const symbols = symbolsIn(design.value, scope);
  const index = symbols.findIndex(({ id }) => id === modifier.symbolId);
  const label = t('Multiplier of {0}', modifier.symbolId);
  return (
    <>
      <SymbolPicker {...props} />
      {index >= 0 && (
        <Placed
          path={['symbols', index, 'multiplier']}
          label={label}
          hint={t('Or odds, as value: weight. 2: 60, 5: 10')}
        >
          <NotedField
            label={label}
            value={symbols[index]?.multiplier}
            notation={MULTIPLIER}
            placeholder="1"
            onChange={(value) => edit((now) => withSymbolMultiplier(now, scope, modifier.symbolId, value))}
          />
        </Placed>
      )}
      <Placed path={[...path, 'combine']} label={t('Several of them are')}>
        <Select
          label={t('Several of them are')}
          value={modifier.combine ?? 'ADD'}
          choices={[
            { value: 'ADD', label: phrase('Added') },
            { value: 'MULTIPLY', label: phrase('Multiplied') },
          ]}
          onChange={(combine) => set(['combine'], combine === 'ADD' ? undefined : combine)}
        />
      </Placed>
      {(modifier.keep || scope.state !== 'BASE') && (
        <Check
          label={t('Kept through the feature')}
          checked={Boolean(modifier.keep)}
          onChange={(isOn) => set(['keep'], isOn || undefined)}
        />
      )}
    </>
  );
}

const VALUES = numbers({ integer: true });

function CellMultipliers({ modifier, path, set }: Props<CellMultipliersConfig>) {
  const label = t('Value after each win');
  return (
    <Placed path={[...path, 'ladder']} label={label} hint={t('Such as {0}', '0, 2, 4, 8')}>
      <NotedField label={label} value={modifier.ladder} notation={VALUES} onChange={(next) => set(['ladder'], next)} />
    </Placed>
  );
}

export function ModifierForm({ modifier, ...rest }: Props<ModifierConfig>) {
  switch (modifier.type) {
    case 'MYSTERY':
      return <Mystery {...rest} modifier={modifier} />;
    case 'ADD_SYMBOLS':
      return <AddSymbols {...rest} modifier={modifier} />;
    case 'EXPAND':
      return <Expand {...rest} modifier={modifier} />;
    case 'DOUBLE':
      return <Double {...rest} modifier={modifier} />;
    case 'FULL_REELS':
      return <FullReels {...rest} modifier={modifier} />;
    case 'BOARD_MULTIPLIER':
      return <BoardMultiplier {...rest} modifier={modifier} />;
    case 'STICKY':
      return <SymbolPicker {...rest} modifier={modifier} />;
    case 'BOOK':
      return <Book {...rest} modifier={modifier} />;
    case 'CELL_MULTIPLIERS':
      return <CellMultipliers {...rest} modifier={modifier} />;
  }
}
