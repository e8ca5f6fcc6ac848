/** New strips with the same counts, in stacks and with scatters apart. */

import { useState } from 'preact/hooks';
import type { MakeStripsOptions } from 'slotmath';
import { countsOf } from '../../design/counts';
import { gridOf } from '../../design/read';
import type { Scope } from '../../design/scope';
import { areWeighed, withLayout } from '../../design/strips';
import { reader } from '../../engine/Engine';
import { phrase, say, t } from '../../i18n';
import { design, edit } from '../../store/design';
import { notify } from '../../store/notices';
import { Chip } from '../../ui/Board';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/fields';
import { Dialog, Listing } from '../../ui/layout';
import { Callout, Problems } from '../../ui/Problems';
import { StartButton } from '../../ui/StartButton';
import { scopeName } from '../../ui/scopes';
import { useReading } from './useReading';

const SHOWN_STOPS = 12;

const make = (_: unknown, options: MakeStripsOptions) => reader.call('makeStrips', options);

export function LayoutDialog({ scope, reels, onClose }: { scope: Scope; reels: string[][]; onClose(): void }) {
  const now = design.value;
  const all = [
    ...countsOf(
      reels,
      now.symbols.map(({ id }) => id),
    ),
  ];
  const counts = all.filter(([, own]) => own.some(Boolean));
  const ids = counts.map(([id]) => id);
  const [stacks, setStacks] = useState<Record<string, number | undefined>>({});
  const [apart, setApart] = useState(now.symbols.filter(({ type }) => type === 'SCATTER').map(({ id }) => id));
  const [seed, setSeed] = useState(0);
  const options = {
    counts: Object.fromEntries(counts),
    rows: gridOf(now, scope.state).rows,
    stacks: Object.fromEntries(
      Object.entries(stacks).flatMap(([id, length = 1]) => (length > 1 ? [[id, length]] : [])),
    ),
    apart: apart.filter((id) => ids.includes(id)),
    seed,
  };
  const { value: made, problems } = useReading(reels, options, make);
  const apply = () => {
    if (!made) return;
    edit((current) => withLayout(current, scope, made.reels));
    onClose();
    notify({ title: phrase('The strips are laid out afresh. Undo brings the old ones back.') });
  };
  const rows = ids.map((id) => [
    <Chip key="symbol" id={id} />,
    <NumberField
      key="stack"
      label={t('Stack of {0}', id)}
      placeholder="1"
      value={Object.hasOwn(stacks, id) ? stacks[id] : undefined}
      rule={{ optional: true, integer: true, min: 1, max: 10_000 }}
      onChange={(length) => setStacks({ ...stacks, [id]: length })}
    />,
    <input
      key="apart"
      type="checkbox"
      aria-label={t('Keep {0} apart', id)}
      checked={apart.includes(id)}
      onChange={({ currentTarget }) =>
        setApart(currentTarget.checked ? [...apart, id] : apart.filter((other) => other !== id))
      }
    />,
  ]);
  return (
    <Dialog title={t('Lay out “{0}” afresh', say(scopeName(now, scope)))} isWide onClose={onClose}>
      <div class="stack" data-local>
        <p class="note">
          {t(
            'The counts stay, and their order is new, which can move the figures. No window shows two cells of the symbols that are kept apart.',
          )}
        </p>
        <div class="columns strip-layout">
          <Listing head={[t('Symbol'), t('In stacks of'), t('Apart')]} rows={rows} />
          <div class="stack">
            {problems && <Problems problems={problems} />}
            {made && (
              <div class="scrolls">
                <table class="listing strip-start" aria-label={t('First stops')}>
                  <thead>
                    <tr>
                      {made.reels.map((_, reel) => (
                        <th key={reel} scope="col">
                          {t('Reel {0}', reel + 1)}
                        </th>
                      ))}
                    </tr>
                  </thead>
                  <tbody>
                    {Array.from({ length: SHOWN_STOPS }, (_, stop) => (
                      <tr key={stop}>
                        {made.reels.map((strip, reel) => (
                          <td key={reel}>{strip[stop] && <Chip id={strip[stop]} />}</td>
                        ))}
                      </tr>
                    ))}
                  </tbody>
                </table>
              </div>
            )}
          </div>
        </div>
        {areWeighed(now, scope) && <Callout tone="info">{t('Each stop weight goes with its symbol.')}</Callout>}
        <div class="row end">
          <Button label={t('Another layout')} onClick={() => setSeed(seed + 1)} />
          <Button label={t('Cancel')} onClick={onClose} />
          <StartButton look="primary" label={t('Apply')} disabled={!made} onClick={apply} />
        </div>
      </div>
    </Dialog>
  );
}
