import { useState } from 'preact/hooks';
import type { SymbolConfig } from 'slotmath';
import { indexIn } from '../design/path';
import { gridOf, paysBySize, takesAnyRule } from '../design/read';
import { fieldOf, originOf, type Scope, scopesOf } from '../design/scope';
import { startsOf } from '../design/sizes';
import { longestRun, symbolsIn, withSymbols, withSymbolsIn } from '../design/symbols';
import { phrase, say, t } from '../i18n';
import { findings } from '../store/analysis';
import { design, edit, openedAt } from '../store/design';
import { viewOf } from '../store/places';
import { chosenPaytable, paytableScope, states } from '../store/state';
import { Table } from '../table/Table';
import { TableTools } from '../table/TableTools';
import { Findings } from '../ui/Findings';
import { Check, Select } from '../ui/fields';
import { Card, Labelled } from '../ui/layout';
import { OriginSwitch, scopeName } from '../ui/scopes';
import { ScoresCard } from './Scores';
import { MixedPays } from './symbols/MixedPays';
import { SizeRanges } from './symbols/SizeRanges';
import { symbolSheet } from './symbols/sheet';

const keyOf = (scope: Scope | null) => (scope ? `${scope.state} ${scope.set ?? ''}` : '');

/** Chooses whose paytable is shown. A game with one state and no reel sets has only the one. */
function PaytableSwitch({ scope }: { scope: Scope | null }) {
  const now = design.value;
  const scopes = scopesOf(now, states.value);
  const isUsed = scope || scopes.some((each) => fieldOf(now, each, 'symbols'));
  if (!isUsed && (scopes.length === 1 || !takesAnyRule(now))) return null;
  const choices = scopes.map((each) => {
    const name = scopeName(now, each);
    const label = originOf(now, each, 'symbols') === 'own' ? phrase('{0} (has its own)', say(name)) : name;
    return { value: keyOf(each), label };
  });
  const choose = (key: string) => {
    chosenPaytable.value = scopes.find((each) => keyOf(each) === key) ?? null;
  };
  return (
    <div class="row paytable-of">
      <Labelled label={t('Paytable of')}>
        <Select
          label={t('Paytable of')}
          value={keyOf(scope)}
          choices={[{ value: '', label: phrase('The whole game') }, ...choices]}
          onChange={choose}
        />
      </Labelled>
      {scope && <OriginSwitch scope={scope} rule="symbols" label={t('Changes to the paytable')} />}
    </div>
  );
}

export function Symbols() {
  const [showAll, setShowAll] = useState(false);
  const [now, scope] = [design.value, paytableScope.value];
  const symbols = scope ? symbolsIn(now, scope) : now.symbols;
  const longest = Math.max(...states.value.map((state) => longestRun(now, state)));
  const sized = (scope ? [scope.state] : states.value).filter((state) => paysBySize(now, state));
  const cells = Math.max(0, ...sized.map((state) => gridOf(now, state)).map((grid) => grid.rows * grid.cols));
  // A range without a pay is no part of the design, but its column stays while the user fills it.
  const table = `${openedAt.value} ${keyOf(scope)}`;
  const [held, hold] = useState({ table, starts: [] as number[] });
  const starts = sized.length > 0 ? startsOf(symbols, held.table === table ? held.starts : []) : undefined;
  const onChange = (rows: SymbolConfig[], kept = starts ?? []) => {
    hold({ table, starts: kept });
    if (rows.length === symbols.length && rows.every((row, index) => row === symbols[index])) return;
    edit((current) => (scope ? withSymbolsIn(current, scope, rows) : withSymbols(current, rows)));
  };
  const sheet = symbolSheet({ symbols, longest, starts, showAll, isOverride: Boolean(scope), onChange });
  const changed = symbols.filter((symbol, index) => symbol !== now.symbols[index]).map(({ id }) => id);
  const note = changed.length > 0 ? t('Changed here: {0}', changed.join(', ')) : t('What you change holds only here.');
  const tools = (
    <TableTools sheet={sheet} addLabel={t('Add symbol')} onChange={onChange}>
      <Check label={t('All columns')} checked={showAll} onChange={setShowAll} />
    </TableTools>
  );
  const isWide =
    showAll ||
    (!starts && longest > 6) ||
    Number(starts?.length) > 4 ||
    sheet.columns.some(({ paths }) => paths?.includes('scatterPayouts'));
  return (
    <>
      <PaytableSwitch scope={scope} />
      <div class={isWide ? 'stack' : 'columns lead'}>
        <div class="stack">
          <Card title={t('Symbols and paytable')} note={scope && note} tools={tools} flush>
            {starts && <SizeRanges {...{ symbols, starts, cells, onChange }} />}
            <Table
              key={keyOf(scope)}
              label={t('Symbols and paytable')}
              sheet={sheet}
              shown={17}
              path="symbols"
              onChange={onChange}
            />
            <p class="note">
              {starts
                ? t(
                    'Pays by size are in coins, {0} to a bet, and an empty cell keeps the pay to its left. Scatter pays are multiples of the whole bet.',
                    now.betConfig?.coins ?? 1,
                  )
                : t(
                    'Line and ways pays are in coins, {0} to a bet. Scatter pays are multiples of the whole bet.',
                    now.betConfig?.coins ?? 1,
                  )}
            </p>
            <Findings
              findings={findings.value.filter(({ path }) => viewOf(path) === 'symbols')}
              place={(finding) => symbols[indexIn('symbols', finding.path) ?? -1]?.id}
            />
          </Card>
          {scope?.set === undefined && <MixedPays state={scope?.state ?? 'BASE'} />}
        </div>
        <ScoresCard />
      </div>
    </>
  );
}
