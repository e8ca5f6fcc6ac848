// The PAR sheet: one document, as a workbook or as a printable page.
import type { DesignInput } from '../../input.js';
import { drawings } from './charts.js';
import { compose } from './compose.js';
import type { ParOptions } from './facts.js';
import { gatherFacts } from './gather.js';
import { html } from './html.js';
import { workbook, XLSX_TYPE } from './xlsx/workbook.js';

export type { ParOptions };

/** A game's PAR sheet as an .xlsx file, whose probabilities and totals are formulas. */
export async function parWorkbook(design: DesignInput, options?: ParOptions): Promise<Blob> {
  return new Blob([workbook(compose(gatherFacts(design, options)))], { type: XLSX_TYPE });
}

/** A game's PAR sheet as one printable HTML file with charts. It has no scripts and loads nothing. */
export async function parHtml(design: DesignInput, options?: ParOptions): Promise<Blob> {
  const facts = gatherFacts(design, options);
  return new Blob([html(compose(facts), drawings(facts))], { type: 'text/html' });
}
