/** Where the boxes and arrows of the map go. Each box is below all that start it, except in a cycle. */

import type { FeatureLink } from 'slotmath';

/** Each arrow has a slot of its own above the box that it leads to, so that no two labels meet. */
export const SLOT = 108;
export const BOX_HEIGHT = 42;
export const LABEL_HEIGHT = 50;
const [NARROWEST, MARGIN, ABOVE_LABEL, BELOW_LABEL, LANE] = [156, 10, 28, 14, 6];
const ROW = BOX_HEIGHT + ABOVE_LABEL + LABEL_HEIGHT + BELOW_LABEL;

/** Null stands for the start of a round. */
type Id = string | null;

export interface Box {
  id: Id;
  left: number;
  top: number;
  width: number;
}

export interface Arrow {
  link: FeatureLink;
  /** The middle of its label's top edge. */
  x: number;
  y: number;
  /** An SVG path from its source, behind its label, to its target. */
  path: string;
}

/** The longest path to each box, in the topological order that a depth-first search gives. */
function depthsOf(links: FeatureLink[]): Map<Id, number> {
  const [seen, order] = [new Set<Id>(), [] as Id[]];
  const visit = (id: Id) => {
    seen.add(id);
    for (const { from, to } of links) if (from === id && !seen.has(to)) visit(to);
    order.unshift(id);
  };
  visit(null);
  const depths = new Map<Id, number>();
  for (const id of order) {
    const above = links.flatMap(({ from, to }) => (to === id ? (depths.get(from) ?? []) : []));
    depths.set(id, Math.max(-1, ...above) + 1);
  }
  return depths;
}

export function layOutMap(all: FeatureLink[]): { boxes: Box[]; arrows: Arrow[]; width: number; height: number } {
  const depths = depthsOf(all);
  const drop = ({ from, to }: FeatureLink) => Number(depths.get(to)) - Number(depths.get(from));
  const links = all.filter(({ from }) => depths.has(from)).sort((a, b) => drop(b) - drop(a));
  // An arrow that passes a row goes down a lane on the left, and one that goes back goes up a lane on the right.
  const [passing, returning] = [links.filter((link) => drop(link) > 1), links.filter((link) => drop(link) < 0)];
  const into = (id: Id) => links.filter(({ to }) => to === id);
  const widthOf = (row: Id[]) => row.reduce((sum, id) => sum + Math.max(NARROWEST, SLOT * into(id).length), 0);
  const rows = Array.from({ length: Math.max(...depths.values()) + 1 }, (_, depth) =>
    [...depths.keys()].filter((id) => depths.get(id) === depth),
  );
  const [start, inner] = [LANE * passing.length, Math.max(...rows.map(widthOf))];
  const boxes = rows.flatMap((row, depth) =>
    row.map((id, index) => ({
      id,
      left: start + (inner - widthOf(row)) / 2 + widthOf(row.slice(0, index)) + MARGIN,
      top: depth * ROW,
      width: widthOf([id]) - 2 * MARGIN,
    })),
  );
  const arrows = boxes.flatMap((target) =>
    into(target.id).map((link, slot, { length }): Arrow => {
      const { left, top, width } = boxes.find(({ id }) => id === link.from) as Box;
      const x = target.left + target.width / 2 + SLOT * (slot - (length - 1) / 2);
      const y = target.top - BELOW_LABEL - LABEL_HEIGHT;
      const [middle, right, bottom] = [left + width / 2, left + width, top + BOX_HEIGHT];
      const route = () => {
        if (drop(link) === 1) return `M${middle} ${bottom}C${middle} ${y} ${x} ${bottom} ${x} ${y}`;
        if (drop(link) === 0) return `M${right} ${bottom - BOX_HEIGHT / 2}h${LANE}V${y - LANE}H${x}`;
        if (drop(link) < 0)
          return `M${right - MARGIN} ${bottom}v${LANE}H${start + inner + LANE * returning.indexOf(link)}V${y - 2 * LANE}H${x}`;
        const level = y - LANE * Math.min(slot + 1, 3);
        return `M${left + MARGIN} ${bottom}v${LANE}H${LANE * passing.indexOf(link) + 1}V${level}H${x}`;
      };
      return { link, x, y, path: `${route()}V${target.top - 1}` };
    }),
  );
  const height = (rows.length - 1) * ROW + BOX_HEIGHT + 2 * LANE;
  return { boxes, arrows, width: start + inner + LANE * returning.length, height };
}
