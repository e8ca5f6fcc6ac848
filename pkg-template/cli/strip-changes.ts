// The stops that differ between two versions of a design, counted from 1.
import { number } from '../format.js';
import type { StopChange, StripDraft, WeightChange } from '../node.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';

const place = ({ state, reelSetId, reel, stop }: StopChange | WeightChange) => [
  reelSetId == null ? state : `${state}: ${reelSetId}`,
  number(reel + 1),
  number(stop + 1),
];

export function changeTables({ changes, weightChanges }: Pick<StripDraft, 'changes' | 'weightChanges'>): Lines {
  const header = ['Strips', 'Reel', 'Stop', 'From', 'To'];
  return [
    section(
      `Changed stops: ${number(changes.length)}`,
      header,
      changes.map((change) => [...place(change), change.from ?? '(added)', change.to ?? '(removed)']),
      'lrrl',
    ),
    changes.some(({ from }) => from === null) && [
      'An added stop has its number on the new strip, and any other on the old.',
      '',
    ],
    section(
      `Changed stop weights: ${number(weightChanges.length)}`,
      header,
      weightChanges.map((change) => [...place(change), number(change.from), number(change.to)]),
    ),
    changes.length + weightChanges.length === 0 && 'No stop has changed.',
  ];
}
