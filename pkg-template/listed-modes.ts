import type { Design } from './generated/types.js';

/** In a file of version 1, `betModes` may hold notes. */
export const listedModes = ({ formatVersion, betModes }: Design) => (formatVersion === 2 && betModes) || [];
