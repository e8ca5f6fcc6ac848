import { type Analysis, analyze, type Design, loadDesign, type Report, simulateParallel, spins } from 'slotmath';

const design: Design = loadDesign('{}');
const analysis: Analysis = analyze(design);
export const rtp: number | undefined = analysis.rtp.actual?.total;
export const report: Promise<Report> = simulateParallel(design, { spins: 10, seed: 1, workers: 2 });
export const grids: (string[][] | null)[] = Array.from(spins(design, { seed: 'a' }), (spin) => spin.grid);

// @ts-expect-error: there may be no actual RTP
analysis.rtp.actual.total;
// @ts-expect-error: a misspelt option
spins(design, { spinz: 10 });
