// `slotmath/export` in Node, where importing it loads the engine.
import '../node.js';

export * from './index.js';
