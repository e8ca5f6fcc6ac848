/** Copying and pasting are no part of the first download: they read headings in both languages, and parse CSV. */

import { withTexts } from '../i18n';
import { notifyNotLoaded } from '../store/notices';
import { dialogOnDemand } from '../ui/onDemand';

type Exchange = typeof import('./exchange');

let loaded: Exchange | undefined;

async function load(): Promise<Exchange> {
  loaded ??= await withTexts(import('./exchange'));
  return loaded;
}

/** A table calls this when it gets the focus, because a copy event cannot wait. A failure is told when the code is needed. */
export const prepareExchange = (): void => void load().catch(() => {});

/** Runs `work` at once if the code is here, and else when it has arrived. */
export function withExchange(work: (exchange: Exchange) => void): void {
  if (loaded) work(loaded);
  else load().then(work, notifyNotLoaded);
}

export const hasExchange = (): boolean => loaded !== undefined;

export const PasteDialog = dialogOnDemand(async () => (await load()).PasteDialog) as Exchange['PasteDialog'];
