/** A wheel or a pick game, draw by draw. */

import type { Play } from 'slotmath';
import { t } from '../../i18n';
import { amount } from '../../i18n/format';
import { design } from '../../store/design';
import { Card, Listing } from '../../ui/layout';
import { awardText, directPayOf } from './names';
import { CapNote, type Shown, Started, StepList, Win } from './parts';
import { Wheel } from './Wheel';

type Props = Shown<Extract<Play, { type: 'PRIZES' }>>;

/** Of a feature with more prizes, only those that were drawn are laid out. */
const MOST_TILES = 24;

const givenBy = ({ round, play }: Props, draw: number): string[] =>
  (play.awards[draw] ?? []).map((award) => awardText(award, round.bet));

function PrizeTiles({ play: { feature, prizeIds }, depth }: Props) {
  const drawn = prizeIds.slice(0, depth + 1);
  const all = design.value.features?.[feature]?.prizes.map(({ id }) => id) ?? [];
  const ids = all.length > MOST_TILES ? [...new Set(drawn.slice(-MOST_TILES))] : all;
  return (
    <ul class="machine free prize-tiles" aria-label={t('Prizes of {0}', feature)}>
      {ids.map((id) => {
        const count = drawn.filter((other) => other === id).length;
        return (
          <li key={id} class={count > 0 ? 'drawn' : undefined} aria-current={id === drawn.at(-1) || undefined}>
            <strong>{id}</strong> {count > 0 && <small>{t('Drawn: {0}', count)}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** Prizes that can come again, and of which none ends the draws, are a wheel. Any others are boxes to pick. */
export function PrizeMachine(shown: Props) {
  const { feature, prizeIds } = shown.play;
  const config = design.value.features?.[feature];
  const prizes = config?.type === 'PRIZES' && config.replace !== false ? config.prizes : [];
  const drawn = prizeIds[shown.depth];
  const isWheel = prizes.length > 1 && prizes.length <= MOST_TILES && !prizes.some(({ ends }) => ends);
  if (!isWheel || drawn === undefined) return <PrizeTiles {...shown} />;
  return <Wheel feature={feature} ids={prizes.map(({ id }) => id)} drawn={drawn} draw={shown.depth} />;
}

export function PrizeReadout(shown: Props) {
  const { play, depth } = shown;
  const awards = play.awards[depth] ?? [];
  const givesOnlyFeatures = play.win === 0 && play.awards.flat().some(({ feature }) => feature != null);
  return (
    <>
      {!givesOnlyFeatures && <Win {...shown} soFar={directPayOf(play.awards.slice(0, depth + 1).flat())} />}
      <span class="tag">{t('Draw {0}: {1}', depth + 1, play.prizeIds[depth] ?? '')}</span>
      {awards.map(({ feature }, index) => feature != null && <Started key={index} feature={feature} />)}
    </>
  );
}

export function PrizeCard(shown: Props) {
  const { round, play, depth } = shown;
  const { prizeIds, awards } = play;
  return (
    <Card title={t('This feature')}>
      <StepList
        label={t('Draws of this feature')}
        depth={depth}
        steps={prizeIds.map((id, index) => [t('Draw {0}', index + 1), id])}
      />
      <Listing
        head={[t('Prize drawn'), t('What it gives at a bet of {0}', amount(round.bet, 4))]}
        rows={prizeIds.slice(0, depth + 1).map((id, draw) => {
          const given = givenBy(shown, draw);
          return [
            id,
            given.length === 0
              ? t('No award')
              : given.map((text, index) => (
                  <div key={index} class="arithmetic">
                    {text}
                  </div>
                )),
          ];
        })}
      />
      <CapNote {...{ round, play }} worth={directPayOf(awards.flat())} />
    </Card>
  );
}
