/** Reel strips coming in, from files and pasted text. */

import { gridOf } from '../design/read';
import { reader } from '../engine/Engine';
import { phrase } from '../i18n';
import { design, setRules } from './design';
import { bytesOf } from './documents';
import { notify, notifyFailure } from './notices';
import { show } from './route';
import { shownState } from './state';

export const setReels = (reels?: string[][]): void => setRules(shownState.peek(), { reels });

/** Replaces the strips of the state in view. The engine reads them, as it does for the command line. */
export async function importStrips(read: () => Promise<string | ArrayBuffer>): Promise<void> {
  try {
    const symbols = design.peek().symbols.map(({ id }) => id);
    const { cols } = gridOf(design.peek(), shownState.peek());
    const { reels, warnings } = await reader.call('readStrips', await read(), { symbols, reels: cols });
    setReels(reels);
    show('reels');
    notify({
      title: phrase('Strips read. Stops on each reel: {0}.', reels.map(({ length }) => length).join(', ')),
      warnings,
    });
  } catch (error) {
    notifyFailure(phrase('The strips were not read. Your design is unchanged.'), error);
  }
}

export const openStripFile = (file: File): Promise<void> => importStrips(() => bytesOf(file));
