/** What the columns of an outcome table are made from. */
import type { Distribution, OutcomeConfig, OutcomeRow, State } from 'slotmath';
import type { Path } from '../../design/path';
import { NONE } from '../../i18n/format';
import { set } from '../../store/design';
import type { Answer } from '../../store/useAnswer';
import type { Column } from '../../table/column';

export interface Context {
  state: State;
  outcomes: OutcomeConfig[];
  figures: OutcomeRow[];
  isStale: boolean;
  scores: Answer<Distribution>;
  proposed?: Answer<number[]>;
  onDetails(index: number): void;
}

export type OutcomeColumn = Column<OutcomeConfig>;

export const setField = (state: State, index: number, path: Path, value: unknown) =>
  set(['outcomeTables', state, 'outcomes', index, ...path], value);

export const DASH = <span class="text note">{NONE}</span>;
