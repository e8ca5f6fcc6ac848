/** What Compare takes as A. It stays when another design is opened. */

import type { Design } from 'slotmath';
import { sessionValue } from '../browser/storage';
import { readDesign } from './library/actions';

export interface Compared {
  /** The id of a version or of a document, or `file`. */
  id: string;
  label: string;
  design: Design;
}

/** Null stands for the design as it was opened. */
export const compared = sessionValue<Compared | null>('compared', null);

export async function compareWith(id: string, label: string): Promise<void> {
  const design = await readDesign(id);
  if (design) compared.value = { id, label, design };
}
