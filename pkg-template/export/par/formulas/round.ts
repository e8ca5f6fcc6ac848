// A mode's round: how often it has each play, and so its RTP.
import { type Cell, type Figure, type Formula, f, joined, type Operand, present, type Table } from '../document.js';
import { at, cell, columnSum, productOf } from './cells.js';
import type { Play } from './plays.js';

type Links = Map<Play, Map<Play, Operand>>;

/**
 * The mean number of each play in a round, by Gaussian elimination. A play that leads to no other is taken out first,
 * so that `steps` gets rows only where features start each other in a circle.
 */
function playsPerRound(plays: Play[], steps: Cell[][]): Map<Play, Figure> {
  const links: Links = new Map(
    plays.map((play) => [play, new Map([...play.links].map(([to, link]) => [to, link.plays]))]),
  );
  const equations: { play: Play; from: [Play, Operand][]; repeats?: Formula }[] = [];
  while (links.size > 1) {
    const left = [...links].slice(1);
    const [play, onward] =
      left.find(([each, next]) => [...next.keys()].every((to) => to === each)) ?? at(left, left.length - 1);
    const again = onward.get(play);
    const repeats = again === undefined ? undefined : f`IF(${again}<1,1/(1-${again}),NA())`;
    onward.delete(play);
    links.delete(play);
    const from: [Play, Operand][] = [];
    for (const [source, next] of links) {
      const into = next.get(play);
      if (into === undefined) continue;
      from.push([source, into]);
      next.delete(play);
      for (const [target, out] of onward) {
        const through = cell('chance', joined(present<Operand>(next.get(target), productOf(into, repeats, out)), '+'));
        steps.push([source.name, target.name, play.name, through]);
        next.set(target, through);
      }
    }
    equations.unshift({ play, from, repeats });
  }
  const counts = new Map([[at(plays, 0), cell('chance', f`1`)]]);
  for (const { play, from, repeats } of equations) {
    const started = joined(
      from.map(([source, into]) => productOf(counts.get(source), into)),
      '+',
    );
    counts.set(play, cell('chance', repeats ? f`(${started})*${repeats}` : started));
  }
  return counts;
}

/** `parts` has each play with its part of the RTP, and with its number × its awards' multipliers if it is a spin. */
export function roundOf(mode: string, first: Play, cost: Figure) {
  const RTP = 5;
  const reached = new Set([first]);
  for (const play of reached) for (const next of play.links.keys()) reached.add(next);
  const [plays, steps]: [Play[], Cell[][]] = [[...reached], []];
  const counts = playsPerRound(plays, steps);
  const parts = plays.map((play) => {
    const count = counts.get(play) as Figure;
    const sources = plays.flatMap((from) =>
      present(from.links.get(play)).map((link) => productOf(counts.get(from), link.multiplied)),
    );
    const multiplied = play.state && cell('chance', joined(sources, '+', 1));
    const pay = play.state && cell('chance', f`${play.state.meanPay}`);
    const other = play.otherPay === undefined ? undefined : cell('chance', f`${play.otherPay}`);
    const won = present(pay && productOf(multiplied, pay), other && productOf(count, other));
    const rtp = cell('percent', f`(${joined(won, '+')})/${cost}`);
    return { play, multiplied, rtp, row: [play.name, count, multiplied ?? null, pay ?? null, other ?? null, rtp] };
  });
  const rows = parts.map(({ row }) => row);
  const rtp = cell('percent', columnSum(rows, RTP));
  const tables = present<Table>(
    {
      title: `A round of the mode ${mode}`,
      note: 'RTP = (spins with multipliers × mean pay of a spin + plays × other pays) ÷ cost, before any cap. Other pays are prizes and the pays of awards, which nothing multiplies.',
      header: ['Play', 'Per round', 'With multipliers', 'Mean pay of a spin', 'Other pays', 'RTP'],
      rows,
      total: ['Total', null, null, null, null, rtp],
    },
    steps.length > 0 && {
      title: `Circles of features in the mode ${mode}`,
      note: 'Features that start each other are taken out one by one, and the links through each are added to the direct ones.',
      header: ['From', 'To', 'Also through', 'Plays'],
      rows: steps,
    },
  );
  return { parts, rtp, tables };
}
