/** The design as text, for whatever has no editor of its own. */

import { useState } from 'preact/hooks';
import { prettyText } from '../design/text';
import { reader } from '../engine/Engine';
import { type Problem, problemsOf } from '../engine/failure';
import { phrase, t } from '../i18n';
import { findings } from '../store/analysis';
import { design, edit, openedAt } from '../store/design';
import { commentWarnings } from '../store/documents';
import { isOvertaken, jsonDraft, loadJsonDraft, setJsonDraft } from '../store/json-draft';
import { notify } from '../store/notices';
import { viewOf } from '../store/places';
import { Button } from '../ui/Button';
import { Findings } from '../ui/Findings';
import { Card } from '../ui/layout';
import { Callout, Problems } from '../ui/Problems';

export function Json() {
  const [problems, setProblems] = useState<Problem[]>([]);
  const { frozenPools, ...shown } = design.value;
  const draft = jsonDraft.value;
  const discard = () => {
    const [step, discarded] = [openedAt.peek(), { text: draft ?? '', isOvertaken: isOvertaken.peek() }];
    const undo = () => step === openedAt.peek() && loadJsonDraft(discarded);
    setJsonDraft(null);
    setProblems([]);
    notify({ title: phrase('The text is discarded.'), actions: [{ label: phrase('Bring it back'), run: undo }] });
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
