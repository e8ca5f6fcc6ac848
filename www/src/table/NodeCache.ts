import type { VNode } from 'preact';

type Entries = Map<number | string, { inputs: unknown[]; node: VNode }>;

/** The nodes of a component's last render, and what each was drawn from. Preact passes over a node that it has seen. */
export class NodeCache {
  #last: Entries = new Map();
  #next: Entries = new Map();

  /** The node that `draw` made last time, unless its `inputs` have changed. */
  node(key: number | string, inputs: unknown[], draw: () => VNode): VNode {
    const last = this.#last.get(key);
    const isSame = last?.inputs.length === inputs.length && inputs.every((input, i) => input === last.inputs[i]);
    const entry = isSame ? last : { inputs, node: draw() };
    this.#next.set(key, entry);
    return entry.node;
  }

  /** Ends a render, and forgets the nodes that it did not ask for. */
  sweep(): void {
    [this.#last, this.#next] = [this.#next, new Map()];
  }
}
