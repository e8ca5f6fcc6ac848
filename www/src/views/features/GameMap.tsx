/** The game as boxes and arrows. A box chooses what the form below it edits. */

import type { CSSProperties } from 'preact';
import { featureNames, featureOf } from '../../design/awards';
import { paidStateOf } from '../../design/modes';
import { say, t } from '../../i18n';
import { howOften, within } from '../../i18n/estimate';
import { analysis } from '../../store/analysis';
import { design } from '../../store/design';
import { mode } from '../../store/mode';
import { show } from '../../store/route';
import { states } from '../../store/state';
import { stateName } from '../../ui/StateSwitch';
import { type Arrow, BOX_HEIGHT, LABEL_HEIGHT, layOutMap, SLOT } from './map-layout';
import { choosePart } from './parts';

function kindName(name: string): string {
  const type = featureOf(design.value, name)?.type;
  return type === 'HOLD_AND_WIN' ? t('Hold-and-win') : type ? t('Wheel or pick game') : t('Spins');
}

function Label({ arrow: { link, x, y }, start }: { arrow: Arrow; start: string }) {
  const width = SLOT - 12;
  return (
    <li
      style={{ left: `${x - width / 2}px`, top: `${y}px`, width: `${width}px`, height: `${LABEL_HEIGHT}px` }}
      aria-label={t('From {0} to {1}', link.from ?? start, link.to)}
    >
      <span class="note source">{t('from {0}', link.from ?? start)}</span>
      <strong>{howOften(link.perPlay, link.perPlayStdError)}</strong>
      <span class="note">
        {link.isRetrigger ? t('adds spins') : t('RTP {0}', within(link.rtpStdError).percent(link.rtp))}
      </span>
    </li>
  );
}

/** `chosen` is null where there are no forms to choose among. */
export function GameMap({ chosen }: { chosen: string | null }) {
  const [now, figures] = [design.value, analysis.value];
  const names = [...states.value, ...featureNames(now)];
  const paid = paidStateOf(now, mode.value);
  const links = figures?.mode === mode.value ? figures.featureLinks.filter(({ to }) => names.includes(to)) : [];
  const { boxes, arrows, width, height } = layOutMap(links);
  const others = names.filter((name) => name !== paid && !boxes.some(({ id }) => id === name));
  const box = (name: string | null, kind: string, style?: CSSProperties) => (
    <button
      key={`${kind} ${name}`}
      type="button"
      class="part"
      style={style}
      disabled={chosen === null}
      aria-pressed={name === null ? undefined : name === chosen}
      onClick={() => (name === null ? show('modes') : choosePart(name))}
    >
      <strong>{name === null ? mode.value : say(stateName(name))}</strong>
      <span class="note">{kind}</span>
    </button>
  );
  return (
    <>
      <div class="scrolls">
        <div class="game-map" style={{ width: `${width}px`, height: `${height}px` }}>
          <svg width={width} height={height} aria-hidden="true">
            <marker id="arrowhead" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
              <polygon points="0,0 8,4 0,8" />
            </marker>
            {arrows.map(({ path }) => (
              <path key={path} d={path} marker-end="url(#arrowhead)" />
            ))}
          </svg>
          {boxes.map(({ id, left, top, width }) => {
            const style = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${BOX_HEIGHT}px` };
            return id === null
              ? box(paid, paid === null ? t('Bought') : t('Paid spin'), style)
              : box(id, kindName(id), style);
          })}
          <ul>
            {arrows.map((arrow) => (
              <Label key={arrow.path} arrow={arrow} start={paid ?? mode.value} />
            ))}
          </ul>
        </div>
      </div>
      {others.length > 0 && (
        <div class="row">
          {figures?.mode === mode.value && <span class="note">{t('Not played in this mode:')}</span>}
          {others.map((name) => box(name, kindName(name)))}
        </div>
      )}
      {arrows.length > 0 && (
        <p class="note">
          {t(
            'An arrow gives its odds in one spin, or in one whole wheel or pick game, and the RTP of the features that it starts, before the cap.',
          )}
        </p>
      )}
    </>
  );
}
