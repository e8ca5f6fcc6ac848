import * as slotmath from 'slotmath';
import * as exporter from 'slotmath/export';
import { exporting } from './exporting.cjs';
import required from './required.cjs';

const differing = (imported, other) => Object.keys(imported).filter((name) => imported[name] !== other[name]);
const results = {
  rtp: slotmath.analyze(required.design).rtp.actual.total.toFixed(3),
  differences: [...differing(slotmath, required.slotmath), ...differing(exporter, required.exporter)],
  ...(await exporting(slotmath, required.exporter, required.design)),
};
console.log(JSON.stringify(results));
