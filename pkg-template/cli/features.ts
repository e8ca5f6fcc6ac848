// What each feature of an analysis is worth, and the odds of its prizes.
import { NOT_AVAILABLE, oddsWithin, within } from '../format.js';
import type { Analysis, FeatureType } from '../node.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';

const KINDS: Record<FeatureType, string> = { SPINS: 'spins', PRIZES: 'prizes', HOLD_AND_WIN: 'hold-and-win' };

export function featureTables({ features, estimated }: Analysis): Lines {
  const isEstimate = estimated.includes('features');
  return [
    section(
      'Features, before any cap',
      ['Feature', 'Kind', 'Rounds with it', 'Mean spins', 'Mean win', 'RTP'],
      features.map(({ id, type, probability, averageSpins, averageWin, rtp, stdErrors }) => [
        id,
        KINDS[type],
        // Here null says that only the cap ends the round, and nothing of how rare the feature is.
        probability === null ? NOT_AVAILABLE : oddsWithin(probability, stdErrors.probability, isEstimate),
        type === 'SPINS' ? within(stdErrors.averageSpins).number(averageSpins) : '',
        within(stdErrors.averageWin).times(averageWin),
        within(stdErrors.rtp).percent(rtp),
      ]),
      'llr',
    ),
    features.map(({ id, prizes, probability }) =>
      section(
        `Prizes of ${id}, before any cap`,
        ['Prize', 'Frequency in rounds'],
        (prizes ?? []).map(({ id, perRound, stdError }) => [
          id,
          perRound > 1
            ? `${within(stdError).number(perRound, 2)} a round`
            : // A prize of a feature that does come is missed only by its weight of 0.
              oddsWithin(perRound, stdError, isEstimate && !probability),
        ]),
      ),
    ),
  ];
}
