import { phrase } from '../i18n';
import type { Reading } from './number';

/** Reads an id: any text that is not empty, and that no other row has. */
export const readId =
  (others: readonly { id: string }[] = []) =>
  (text: string): Reading<string> => {
    const id = text.trim();
    if (!id) return { problem: phrase('Enter an ID.') };
    return others.some((other) => other.id === id) ? { problem: phrase('“{0}” is taken.', id) } : { value: id };
  };

/** Reads one of `ids`. */
export const readKnownId =
  (ids: readonly string[]) =>
  (text: string): Reading<string> => {
    const id = text.trim();
    return ids.includes(id) ? { value: id } : { problem: phrase('“{0}” is not one of {1}.', id, ids.join(', ')) };
  };
