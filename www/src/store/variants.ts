/** The variants that were solved last, for the PAR sheet. */

import { computed, signal } from '@preact/signals';
import type { Variant } from 'slotmath';
import { designText } from '../design/text';
import { math } from './revision';

/** `family` has the math of the design that was given, and of each variant. */
const solved = signal({ family: [] as string[], designs: [] as string[] });

export function noteVariants(givenMath: string, variants: Variant[]): void {
  solved.value = {
    family: [givenMath, ...variants.map(({ design }) => designText({ ...design, meta: undefined }))],
    designs: variants.map(({ design }) => designText(design)),
  };
}

/** None, unless the design is still the one that they were solved from, or is one of them. */
export const variantsOfDesign = computed(() => (solved.value.family.includes(math.value) ? solved.value.designs : []));
