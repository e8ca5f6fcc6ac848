import type { Design } from 'slotmath';
import lanterns from '../../../examples/lanterns.json';

/** What a first visit shows. The other examples are fetched with their dialog. */
export const FIRST_EXAMPLE = lanterns as Design;
