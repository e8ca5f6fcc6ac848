// The style sheet, with an entry for each look that is used.
import { isFigure } from '../document.js';
import { isByEngine } from '../lineage.js';
import { escaped, formatCode } from '../text.js';
import { CONDITIONAL_LOOKS } from './conditions.js';
import { LOOKS, type Row } from './rows.js';
import { MAIN } from './schemas.js';

const [TEXT_FORMAT, FIRST_CUSTOM_FORMAT] = [49, 164];
/** The font after it is the same in bold. */
const [ENGINE_FONT, INPUT_FILL] = [5, 3];

/** The place of an item in a list, at whose end it is put if it is new. */
const placeIn = (list: string[], item: string) => (list.includes(item) ? list.indexOf(item) : list.push(item) - 1);

export class Styles {
  readonly #codes: string[] = [];
  readonly #styles = ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'];

  of(row: Row, column: number): number {
    const cell = row.cells[column];
    const [plainFont, plainFill, border] = LOOKS[row.look];
    const font = isByEngine(cell) ? ENGINE_FONT + Number(row.look === 'total') : plainFont;
    const fill = row.inputs?.[column] ? INPUT_FILL : plainFill;
    const format = isFigure(cell) ? FIRST_CUSTOM_FORMAT + placeIn(this.#codes, formatCode(cell)) : TEXT_FORMAT;
    const isRight = row.right?.[column];
    const indent = !isRight && column > 0 ? 1 : 0;
    const alignment = `horizontal="${isRight ? 'right' : 'left'}" vertical="top" indent="${indent}" wrapText="${isFigure(cell) && !row.spills ? 0 : 1}"`;
    const applied = 'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"';
    const ids = `numFmtId="${format}" fontId="${font}" fillId="${fill}" borderId="${border}" xfId="0"`;
    return placeIn(this.#styles, `<xf ${ids} ${applied}><alignment ${alignment}/></xf>`);
  }

  xml(): string {
    const font = (size: number, style = '', color = '000000') =>
      `<font>${style}<sz val="${size}"/><color rgb="FF${color}"/><name val="Arial"/></font>`;
    const list = (name: string, items: string[]) => `<${name} count="${items.length}">${items.join('')}</${name}>`;
    const fill = (pattern: string, color = '') =>
      `<fill><patternFill patternType="${pattern}">${color}</patternFill></fill>`;
    const border = (top: string) => `<border><left/><right/>${top}<bottom/><diagonal/></border>`;
    const parts = [
      list(
        'numFmts',
        this.#codes.map(
          (code, index) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + index}" formatCode="${escaped(code)}"/>`,
        ),
      ),
      list('fonts', [
        font(10),
        font(10, '<b/>'),
        font(14, '<b/>'),
        font(11, '<b/>', '1F4E79'),
        font(9, '', '595959'),
        font(10, '<i/>', '1745A8'),
        font(10, '<b/><i/>', '1745A8'),
      ]),
      list('fills', [
        fill('none'),
        fill('gray125'),
        fill('solid', '<fgColor rgb="FFDDE7F3"/>'),
        fill('solid', '<fgColor rgb="FFFFF6CC"/>'),
      ]),
      list('borders', [border('<top/>'), border('<top style="thin"/>')]),
      list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      list('cellXfs', this.#styles),
      list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
      list('dxfs', CONDITIONAL_LOOKS),
    ];
    return `<styleSheet ${MAIN}>${parts.join('')}</styleSheet>`;
  }
}
