/** Reel strips: as a table with a column per reel, and from files and pasted text. */

import { show } from '../../app/route';
import { withRules } from '../../design/edits';
import { gridOf } from '../../design/read';
import { reader } from '../../engine/Engine';
import { phrase } from '../../i18n';
import { design, edit } from '../../store/design';
import { bytesOf } from '../../store/documents';
import { notify, notifyFailure } from '../../store/notices';
import { shownState } from '../../ui/StateSwitch';

/** The symbol of each reel at one stop; empty below the end of a shorter strip. */
export type Stop = string[];

export const stopsOf = (reels: string[][]): Stop[] =>
  Array.from({ length: Math.max(0, ...reels.map(({ length }) => length)) }, (_, stop) =>
    reels.map((strip) => strip[stop] ?? ''),
  );

/** An emptied cell closes up. */
export const reelsOf = (stops: readonly Stop[], cols: number): string[][] =>
  Array.from({ length: cols }, (_, col) => stops.flatMap((stop) => stop[col] || []));

export const setReels = (reels?: string[][]): void => edit((now) => withRules(now, shownState.peek(), { reels }));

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
