/** What the columns of an outcome table are made from. */

import type { Distribution, OutcomeRow, State } from 'slotmath';
import type { Path } from '../../design/path';
import { type Outcome, tablePath } from '../../design/read';
import { NONE } from '../../i18n/format';
import { design, set } from '../../store/design';
import { mode } from '../../store/mode';
import type { Answer } from '../../store/useAnswer';
import type { Column } from '../../table/column';

export interface Context {
  state: State;
  /** Of a round table: the features that its rounds can have. */
  features?: string[];
  outcomes: Outcome[];
  figures: OutcomeRow[];
  isStale: boolean;
  scores: Answer<Distribution>;
  proposed?: Answer<number[]>;
  onDetails(index: number): void;
}

export type OutcomeColumn = Column<Outcome>;

export const setField = (state: State, index: number, path: Path, value: unknown) =>
  set([...tablePath(design.peek(), state, mode.peek()), 'outcomes', index, ...path], value);

export const DASH = <span class="text note">{NONE}</span>;
