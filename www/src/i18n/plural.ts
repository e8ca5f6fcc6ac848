/** English templates are written for many. This makes them agree with an argument that is 1. Chinese has no need. */

const COUNTED =
  `bet board book cell column design error id item line outcome payline point pool range reel round row scatter
  spin stop strip symbol version warning way`.split(/\s+/);
const SINGULAR_VERBS: Record<string, string> = { are: 'is', were: 'was', have: 'has', trigger: 'triggers' };

/** "There are {0} strips", "{0} free spins", "{0} scatters trigger". */
const COUNT = new RegExp(
  `(?<lead>[Tt]here are )?\\{(?<index>\\d+)\\} (?<noun>(?:free |paid |winning |more |symbol )?(?:${COUNTED.join('|')}))s\\b` +
    `(?: (?<verb>${Object.keys(SINGULAR_VERBS).join('|')})\\b)?`,
  'g',
);

export function inAgreement(template: string, args: readonly (string | number)[]): string {
  if (!args.some((arg) => String(arg) === '1')) return template;
  return template.replace(COUNT, (many, lead = '', index, noun, verb) =>
    String(args[Number(index)]) === '1'
      ? `${lead.replace('are', 'is')}{${index}} ${noun}${verb ? ` ${SINGULAR_VERBS[verb]}` : ''}`
      : many,
  );
}
