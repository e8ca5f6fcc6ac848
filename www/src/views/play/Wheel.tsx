/** A wheel that turns to the prize which was drawn. Its slices are equal, whatever their odds. */

import { t } from '../../i18n';

const [RADIUS, MOST_LETTERS] = [100, 12];

const rim = (degrees: number): string =>
  [Math.cos, Math.sin].map((part) => (RADIUS * part((degrees * Math.PI) / 180)).toFixed(2)).join(' ');

interface Props {
  feature: string;
  ids: string[];
  drawn: string;
  /** Each draw adds a whole turn, so that the same prize twice is seen as two draws. */
  draw: number;
}

export function Wheel({ feature, ids, drawn, draw }: Props) {
  const slice = 360 / ids.length;
  const outline = `M0 0L${rim(-slice / 2)}A${RADIUS} ${RADIUS} 0 0 1 ${rim(slice / 2)}Z`;
  return (
    <div class="machine free wheel">
      <svg viewBox="-104 -104 220 208" role="img" aria-label={t('The wheel {0} stops at {1}', feature, drawn)}>
        <g style={{ rotate: `${-360 * (draw + 1) - slice * ids.indexOf(drawn)}deg` }}>
          {ids.map((id, index) => (
            <g key={id} class={id === drawn ? 'drawn' : undefined} transform={`rotate(${slice * index})`}>
              <path d={outline} />
              <text x={RADIUS - 6}>{id.length > MOST_LETTERS ? `${id.slice(0, MOST_LETTERS - 1)}…` : id}</text>
            </g>
          ))}
        </g>
        <polygon points="97,0 114,-7 114,7" />
      </svg>
    </div>
  );
}
