/** The design as text, for whatever has no editor of its own. */

import { useState } from 'preact/hooks';
import { prettyText } from '../design/text';
import { reader } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { language, phrase, t } from '../i18n';
import { findings } from '../store/analysis';
import { design, edit, openedAt } from '../store/design';
import { commentWarnings } from '../store/documents';
import { isOvertaken, jsonDraft, loadJsonDraft, setJsonDraft } from '../store/json-draft';
import { bringBack, removeSetAside, setAside, setAsideTexts } from '../store/library/set-aside';
import { documentId } from '../store/library/tab';
import { notify } from '../store/notices';
import { viewOf } from '../store/places';
import { Button } from '../ui/Button';
import { Findings } from '../ui/Findings';
import { Card } from '../ui/layout';
import { Callout, Problems } from '../ui/Problems';

function SetAsideTexts() {
  const texts = setAsideTexts.value.filter((aside) => aside.documentId === documentId.value);
  if (texts.length === 0) return null;
  return (
    <details>
      <summary>{t('Texts set aside in this tab: {0}', texts.length)}</summary>
      {texts.map((aside) => (
        <div key={aside.text} class="row">
          <span class="note">{new Date(aside.savedAt).toLocaleString(language.value)}</span>
          <Button label={t('Edit this text')} onClick={() => bringBack(aside)} />
          <Button look="quiet" label={t('Remove')} onClick={() => removeSetAside(aside)} />
        </div>
      ))}
    </details>
  );
}

export function Json() {
  const [problems, setProblems] = useState<Problem[]>([]);
  const { frozenPools, ...shown } = design.value;
  const draft = jsonDraft.value;
  const discard = () => {
    const actions = setAside(documentId.peek());
    setJsonDraft(null);
    setProblems([]);
    notify({ title: phrase('The text is discarded.'), actions });
  };
  const apply = async () => {
    const step = openedAt.peek();
    try {
      const loaded = await reader.call('loadDesign', draft ?? '');
      // Meanwhile the user may have opened another document, or typed on.
      if (step !== openedAt.peek()) return;
      edit(() => (frozenPools && !loaded.frozenPools ? { ...loaded, frozenPools } : loaded));
      const typed = jsonDraft.peek();
      loadJsonDraft(typed === null || typed === draft ? null : { text: typed, isOvertaken: false });
      setProblems([]);
      const warnings = commentWarnings(draft ?? '');
      if (warnings.length > 0) notify({ title: phrase('Applied.'), warnings });
    } catch (error) {
      setProblems(problemsOf(error));
    }
  };
  const tools = (
    <>
      <Button label={t('Discard')} disabled={draft === null} onClick={discard} />
      <Button look="primary" label={t('Apply')} hint="Ctrl+Enter" disabled={draft === null} onClick={apply} />
    </>
  );
  const note =
    draft === null
      ? frozenPools && t('The frozen pools are kept, but not shown.')
      : t('Not applied yet: the design is unchanged.');
  return (
    <Card title={t('The design as JSON')} note={note} tools={tools}>
      {isOvertaken.value && (
        <Callout tone="warning">
          {t('The design has changed since this text was begun. Apply replaces those changes; Discard shows them.')}
        </Callout>
      )}
      <SetAsideTexts />
      <Problems problems={problems} />
      {draft === null && <Findings findings={findings.value.filter(({ path }) => viewOf(path) === 'json')} />}
      <textarea
        class="source"
        spellcheck={false}
        aria-label={t('The design as JSON')}
        value={draft ?? prettyText(shown)}
        onInput={({ currentTarget }) => setJsonDraft(currentTarget.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && draft !== null && apply()}
      />
    </Card>
  );
}
