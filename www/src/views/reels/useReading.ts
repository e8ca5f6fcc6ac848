import { useEffect, useState } from 'preact/hooks';
import { type Problem, problemsOf } from '../../engine/failure';

interface Reading<T> {
  value?: T;
  problems?: Problem[];
}

/** What `read` makes of `input`. It is empty until the engine has answered for this very input and these options. */
export function useReading<Input, Options, T>(
  input: Input | undefined,
  options: Options,
  read: (input: Input, options: Options) => Promise<T>,
): Reading<T> {
  const [last, setLast] = useState<(Reading<T> & { input: Input; key: string }) | null>(null);
  const key = JSON.stringify(options);
  useEffect(() => {
    if (!input) return;
    read(input, options).then(
      (value) => setLast({ input, key, value }),
      (error) => setLast({ input, key, problems: problemsOf(error) }),
    );
  }, [input, key]);
  return last && last.input === input && last.key === key ? last : {};
}
