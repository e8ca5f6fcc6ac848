/** Closed sets of values, with the words for them. */
import type { PayDirection, SymbolType } from 'slotmath';
import { type Phrase, phrase } from '../i18n';

export interface Choice<T extends string = string> {
  value: T;
  label: Phrase;
}

export const SYMBOL_TYPES: Choice<SymbolType>[] = [
  { value: 'HIGH', label: phrase('High') },
  { value: 'MID', label: phrase('Mid') },
  { value: 'LOW', label: phrase('Low') },
  { value: 'WILD', label: phrase('Wild') },
  { value: 'SCATTER', label: phrase('Scatter') },
  { value: 'ANY_POSITION', label: phrase('Any position') },
  { value: 'BONUS', label: phrase('Bonus') },
];

export const REGULAR_TYPES: SymbolType[] = ['HIGH', 'MID', 'LOW'];

export const isRegular = ({ type }: { type: SymbolType }): boolean => REGULAR_TYPES.includes(type);

export const DIRECTIONS: Choice<PayDirection>[] = [
  { value: 'LTR', label: phrase('Left to right') },
  { value: 'RTL', label: phrase('Right to left') },
  { value: 'BOTH', label: phrase('Both ways') },
  { value: 'ADJACENT', label: phrase('From any reel') },
];
