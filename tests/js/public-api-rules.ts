// How a type may change from one release to the next. Each rule gives what breaks it, or `never`.

/** Fails to compile, with the culprit in its message, unless nothing is broken. */
export type Holds<Broken extends never> = Broken;

/** The members of a union that are gone. It may gain others. */
export type Includes<Now, Released> = Exclude<Released, Now>;

export type Same<Now, Released> = Exclude<Released, Now> | Exclude<Now, Released>;

/** The fields of a result that are gone, or can hold more than they did. It may gain others. */
export type Read<Now, Released> = {
  [Key in keyof Released]-?: Key extends keyof Now ? (Pick<Now, Key> extends Pick<Released, Key> ? never : Key) : Key;
}[keyof Released];

type RequiredKeys<Type> = keyof {
  [Key in keyof Type as Record<never, never> extends Pick<Type, Key> ? never : Key]: true;
};

/** The options that are gone, accept less than they did, or are new and required. */
export type Written<Now, Released> =
  | {
      [Key in keyof Released]-?: Key extends keyof Now
        ? Pick<Released, Key> extends Pick<Now, Key>
          ? never
          : Key
        : Key;
    }[keyof Released]
  | Exclude<RequiredKeys<Now>, keyof Released>;

export type ReadAndWritten<Now, Released> = Read<Now, Released> | Written<Now, Released>;

type AnyFunction = (...args: never) => unknown;

/** Plain assignability would let a function drop its last parameters. */
export type Called<Now extends AnyFunction, Released extends AnyFunction> =
  | (Parameters<Released> extends Parameters<Now> ? never : 'parameters')
  | (ReturnType<Now> extends ReturnType<Released> ? never : 'result');

export type AllowedChanges = [
  Holds<Read<{ rtp: number; more: string }, { rtp: number | null }>>,
  Holds<Written<{ seed?: number | string; more?: boolean }, { seed?: number }>>,
  Holds<Includes<'A' | 'B', 'A'>>,
  Holds<Called<(design: string, options?: object) => number, (design: string) => number>>,
];

export type BreakingChanges = [
  // @ts-expect-error: a field can now be null
  Holds<Read<{ rtp: number | null }, { rtp: number }>>,
  // @ts-expect-error: a field can now be missing
  Holds<Read<{ rtp?: number }, { rtp: number }>>,
  // @ts-expect-error: an optional field is gone
  Holds<Read<{ rtp: number }, { rtp: number; note?: string }>>,
  // @ts-expect-error: an option is gone
  Holds<Written<{ spins?: number }, { spins?: number; seed?: number }>>,
  // @ts-expect-error: an option accepts less
  Holds<Written<{ seed?: number }, { seed?: number | string }>>,
  // @ts-expect-error: an option is now required
  Holds<Written<{ seed: number }, { seed?: number }>>,
  // @ts-expect-error: a new option is required
  Holds<Written<{ seed?: number; mode: string }, { seed?: number }>>,
  // @ts-expect-error: a member is gone
  Holds<Includes<'A', 'A' | 'B'>>,
  // @ts-expect-error: a closed union has grown
  Holds<Same<'A' | 'B', 'A'>>,
  // @ts-expect-error: a parameter is gone
  Holds<Called<(design: string) => number, (design: string, options?: object) => number>>,
  // @ts-expect-error: the result is now a promise
  Holds<Called<() => Promise<number>, () => number>>,
];
