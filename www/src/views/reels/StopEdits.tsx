/** The stops in which two sets of strips differ. */

import type { StripDraft } from 'slotmath';
import type { StopEdit } from '../../design/strips';
import { type Phrase, phrase, say, t } from '../../i18n';
import { amount } from '../../i18n/format';
import type { Column } from '../../table/column';
import { Table } from '../../table/Table';
import { Chip } from '../../ui/Board';
import { stateName } from '../../ui/StateSwitch';

type Changes = Pick<StripDraft, 'changes' | 'weightChanges'>;

export function editsOf({ changes, weightChanges }: Changes): StopEdit[] {
  const symbol = (id: string | null) => (id === null ? undefined : { id });
  return [
    ...changes.map((change) => ({ ...change, from: symbol(change.from), to: symbol(change.to) })),
    ...weightChanges.map((change) => ({ ...change, from: { weight: change.from }, to: { weight: change.to } })),
  ];
}

export const changedStops = ({ changes, weightChanges }: Changes): Phrase =>
  phrase('Stops changed: {0}.', amount(changes.length + weightChanges.length));

function stripsName({ state, reelSetId, isRefill }: StopEdit): string {
  const name = say(stateName(state));
  const owner = reelSetId == null ? name : t('{0}, reel set {1}', name, reelSetId);
  return isRefill ? t('{0} refill', owner) : owner;
}

function side(key: 'from' | 'to', label: Phrase, absent: Phrase, isWeighted: boolean): Column<StopEdit> {
  const render = ({ [key]: stop }: StopEdit) => (
    <>
      {!stop && <span class="text note">{say(absent)}</span>}
      {stop?.id !== undefined && <Chip id={stop.id} />}
      {stop?.weight !== undefined && <span class="text">{t('weight {0}', amount(stop.weight, 6))}</span>}
    </>
  );
  return { label, width: `minmax(${isWeighted ? 140 : 68}px, 1fr)`, render };
}

export function StopEdits({ edits, shown }: { edits: StopEdit[]; shown?: number }) {
  const isWeighted = edits.some(({ from, to }) => (from ?? to)?.weight !== undefined);
  const longest = edits.reduce((most, edit) => Math.max(most, stripsName(edit).length), 0);
  const columns: Column<StopEdit>[] = [
    {
      label: phrase('Strips of'),
      width: `minmax(${Math.min(220, 24 + 7 * Math.max(8, longest))}px, 2fr)`,
      value: stripsName,
    },
    { label: phrase('Reel'), width: '44px', numeric: true, value: ({ reel }) => reel + 1 },
    { label: phrase('Stop no.'), width: '64px', numeric: true, value: ({ stop }) => stop + 1 },
    side('from', phrase('Before'), phrase('added'), isWeighted),
    side('to', phrase('After'), phrase('removed'), isWeighted),
  ];
  return <Table label={t('Changed stops')} sheet={{ rows: edits, columns }} shown={shown} />;
}
