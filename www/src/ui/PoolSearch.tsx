import type { PoolProgress } from 'slotmath';
import { t } from '../i18n';

/** The parts take about as long as each other. Until the first is done, the bar only shows that work goes on. */
export function PoolSearch({ done, total }: PoolProgress) {
  const label = t('Finding pools: {0} of {1}', done, total);
  return (
    <span class="pool-search" role="status">
      {label}
      {done > 0 ? <progress aria-label={label} value={done / total} /> : <progress aria-label={label} />}
    </span>
  );
}
