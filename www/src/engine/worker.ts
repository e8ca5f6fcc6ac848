import { init } from 'slotmath';
import { problemsOf } from './failure';
import { jobs } from './jobs';
import type { Reply, Request } from './messages';
import { searchUnderWay } from './search';

const reply = (message: Reply) => postMessage(message);

const { promise: module, resolve: receive } = Promise.withResolvers<WebAssembly.Module>();

// The page ends a worker that is not up, and tries again with a new one for its next job.
const loading = module.then(init).then(
  () => true,
  () => false,
);
void loading.then((isUp) => reply({ isUp }));

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Request<keyof typeof jobs>>) => {
  if (!('id' in data)) return receive(data);
  const { id, name, args } = data;
  if (!(await loading)) return;
  while (searchUnderWay()) await searchUnderWay();
  try {
    const job = jobs[name] as (...args: unknown[]) => unknown;
    reply({ id, value: await job(...args) });
  } catch (error) {
    reply({ id, issues: problemsOf(error) });
  }
};
