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

/** Reads an id that is also a key in the file. There a leading _ would make a comment of what the key holds. */
export const readKeyId =
  (others: readonly { id: string }[]) =>
  (text: string): Reading<string> =>
    text.trim().startsWith('_') ? { problem: phrase('An ID cannot start with _.') } : readId(others)(text);

/** Reads one of `ids`. */
export const readKnownId =
  (ids: readonly string[]) =>
  (text: string): Reading<string> => {
    const id = text.trim();
    return ids.includes(id) ? { value: id } : { problem: phrase('“{0}” is not one of {1}.', id, ids.join(', ')) };
  };
