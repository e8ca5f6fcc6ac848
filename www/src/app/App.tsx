import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { language, say, t } from '../i18n';
import { findings } from '../store/analysis';
import { designName, openedAt } from '../store/design';
import { viewOf } from '../store/places';
import { closeTwin, twin } from '../store/twin';
import { Button } from '../ui/Button';
import { Findings } from '../ui/Findings';
import { Glyph } from '../ui/Glyph';
import { Empty } from '../ui/layout';
import { dialogOnDemand } from '../ui/onDemand';
import { Badge } from '../ui/Problems';
import { DropZone } from './DropZone';
import { Figures } from './Figures';
import { Notices } from './Notices';
import { TopBar } from './TopBar';
import { currentView, GROUPS } from './views';

const TwinDialog = dialogOnDemand(async () => (await import('../views/twin/TwinDialog')).TwinDialog);

const Twin = () => twin.value && <TwinDialog onClose={closeTwin} />;

function Navigation() {
  const faulty = new Set(findings.value.filter(({ tone }) => tone === 'error').map(({ path }) => viewOf(path)));
  const nav = useRef<HTMLElement>(null);
  // On a phone the views are in one row that scrolls.
  useLayoutEffect(() => {
    nav.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [currentView.value]);
  return (
    <nav ref={nav} aria-label={t('Views')}>
      {GROUPS.map(({ title, views }) => [
        <h2 key={title.template}>{say(title)}</h2>,
        views.map(({ id, title, icon }) => (
          <a key={id} href={`#${id}`} aria-current={currentView.value.id === id ? 'page' : undefined}>
            <Glyph of={icon} />
            {say(title)}
            {faulty.has(id) && <Badge tone="error" text="" hint={t('Has errors')} />}
          </a>
        )),
      ])}
    </nav>
  );
}

/** Any edit can outdate frozen pools, so the way out is offered wherever it was made. The outcomes view lists it anyway. */
function FrozenPoolsFinding() {
  if (currentView.value.id === 'outcomes') return null;
  return <Findings findings={findings.value.filter(({ code }) => code === 'STALE_POOLS')} most={1} />;
}

/** The view in front. If it cannot be drawn, the rest of the page, with undo and save, still works. */
function Main() {
  const [error, retry] = useErrorBoundary(reportError);
  const { page: Page, title } = currentView.value;
  const main = useRef<HTMLElement>(null);
  // Whoever chose the view or the design by keyboard goes on in it, and not through the links of the views.
  useLayoutEffect(() => {
    if (document.activeElement?.matches(':is(nav a[aria-current], .top button):focus-visible')) main.current?.focus();
  }, []);
  return (
    <main ref={main} tabIndex={-1} aria-label={say(title)}>
      <FrozenPoolsFinding />
      {error ? (
        <Empty text={t('This view could not be drawn. Your design is safe: undo the last edit, or use the JSON view.')}>
          <Button label={t('Try again')} onClick={retry} />
        </Empty>
      ) : (
        <Page />
      )}
    </main>
  );
}

function Title() {
  const title = [designName.value, t('slotmath designer')].filter(Boolean).join(' · ');
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.lang = language.value;
  }, [title]);
  return null;
}

export function App() {
  return (
    <>
      <Title />
      <TopBar />
      <Navigation />
      <Figures />
      {/* What a view holds, such as a half-typed cell or an open dialog, must not pass to another document. */}
      <Main key={`${currentView.value.id} ${openedAt.value}`} />
      <Twin />
      <Notices />
      <DropZone />
    </>
  );
}
