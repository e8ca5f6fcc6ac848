import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ModeComparison } from 'slotmath';
import { Engine, isAbort } from '../../engine/Engine';
import { phrase } from '../../i18n';
import { design } from '../../store/design';
import { notifyFailure } from '../../store/notices';
import { textWithPools } from '../../store/pools';
import { math } from '../../store/revision';

/** The table of modes at a finer precision, from a worker of its own. An edit ends the work and drops its result. */
export function useRefinement() {
  const key = math.value;
  const engine = useMemo(() => new Engine(), []);
  const [isRunning, setRunning] = useState(false);
  const [last, setLast] = useState<{ key: string; value: ModeComparison }>();
  const cancel = () => engine.stop();
  useEffect(() => cancel, [key]);

  async function start(precision: number): Promise<void> {
    const text = await textWithPools(design.peek());
    if (key !== math.peek()) return;
    setRunning(true);
    try {
      setLast({ key, value: await engine.call('compareModes', text, { precision }) });
    } catch (error) {
      if (!isAbort(error)) notifyFailure(phrase('That did not work. Your design is unchanged.'), error);
    } finally {
      setRunning(false);
    }
  }

  return { value: last?.key === key ? last.value : undefined, isRunning, start, cancel };
}
