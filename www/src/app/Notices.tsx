import { X } from 'lucide-preact';
import { say, t } from '../i18n';
import { type Notice, notice } from '../store/notices';
import { type Task, task } from '../store/task';
import { Button } from '../ui/Button';
import { PoolSearch } from '../ui/PoolSearch';
import { Callout, Problems } from '../ui/Problems';

function dismiss(): void {
  notice.value = null;
}

function Message({ title, isError, problems, warnings, actions }: Notice) {
  return (
    <div class={isError ? 'notice error' : 'notice'} role={isError ? 'alert' : 'status'}>
      <strong>{say(title)}</strong>
      <Button look="icon" icon={X} label={t('Close')} onClick={dismiss} />
      {problems && <Problems problems={problems} />}
      {warnings?.map((warning) => (
        <Callout key={say(warning)} tone="warning">
          {say(warning)}
        </Callout>
      ))}
      {actions && (
        <div class="row">
          {actions.map(({ label, run }) => (
            <Button
              key={say(label)}
              label={say(label)}
              onClick={() => {
                dismiss();
                run();
              }}
            />
          ))}
        </div>
      )}
    </div>
  );
}

function Progress({ file, done, engine, cancel }: Task) {
  const search = engine.search.value;
  const label = t('Making {0}…', file);
  return (
    <div class="notice" role="status">
      <strong>{label}</strong>
      <Button label={t('Cancel')} onClick={cancel} />
      <div class="row">
        {search ? (
          <PoolSearch {...search} />
        ) : done === undefined ? (
          <progress aria-label={label} />
        ) : (
          <progress aria-label={label} value={done} />
        )}
      </div>
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices">
      {notice.value && <Message {...notice.value} />}
      {task.value && <Progress {...task.value} />}
    </div>
  );
}
