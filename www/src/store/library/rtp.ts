/** The RTPs that the library lists. */

import { effect } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { BASE_MODE } from '../../design/modes';
import { Engine } from '../../engine/Engine';
import { problemsOf } from '../../engine/failure';
import { MEASURES, reading } from '../../i18n/measures';
import { analysis, isBusy, isInvalid } from '../analysis';
import { readContent, setRtp, updateVersion } from './database';
import type { Entry, Rtp, Version } from './format';
import { inTurn } from './queue';
import { currentEntry, isInStep, refresh } from './tab';

/** An RTP can be computed again, so failing to note one is no fault. */
const note = (item: Entry | Version, rtp: Rtp): Promise<void> =>
  inTurn(() => ('revision' in item ? setRtp(item, rtp) : updateVersion(item.id, { rtp }))).then(refresh, () => {});

/** Notes the top bar's RTP whenever it is that of the stored document's base mode. */
export function startNotingRtp(): void {
  effect(() => {
    const entry = currentEntry.value;
    if (!entry || !isInStep(entry) || isBusy.value || isInvalid.value || analysis.value?.mode !== BASE_MODE) return;
    const rtp = reading(MEASURES.rtp, analysis.value);
    if (rtp !== entry.rtp) void note(entry, rtp);
  });
}

async function measure(engine: Engine, design: string): Promise<Rtp> {
  try {
    return reading(MEASURES.rtp, await engine.call('analyze', design));
  } catch (error) {
    // Only a fault at a place in the design is the design's: the engine may also have stopped.
    if (problemsOf(error).some(({ path }) => path)) return null;
    throw error;
  }
}

/** Computes the RTPs that a list lacks while it is in view, in a worker that holds up no edit. */
export function useMissingRtps(items: (Entry | Version)[]): void {
  const key = items.map((item) => ('revision' in item ? item.revision : item.id)).join();
  useEffect(() => {
    const engine = new Engine();
    let isWanted = true;
    const run = async () => {
      for (const item of items.filter(({ rtp }) => rtp === undefined)) {
        const content = await readContent(item.id).catch(() => undefined);
        if (!isWanted) return;
        const rtp = content && (await measure(engine, content.design).catch(() => undefined));
        if (rtp !== undefined) await note(item, rtp);
      }
      engine.stop();
    };
    void run();
    return () => {
      isWanted = false;
      engine.stop();
    };
  }, [key]);
}
