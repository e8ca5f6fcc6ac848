import { init } from 'slotmath';
import type { Reply, Request } from './Engine';
import { problemsOf } from './failure';
import { jobs } from './jobs';

const reply = (message: Reply) => postMessage(message);

// A failure to load is reported to each job, which tries again.
init().then(
  () => reply({ isUp: true }),
  () => {},
);

self.onmessage = async ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    await init();
    const job = jobs[name] as (...args: unknown[]) => unknown;
    reply({ id, value: await job(...args) });
  } catch (error) {
    reply({ id, issues: problemsOf(error) });
  }
};
