import { FilePlus, Languages, Library, Link, Moon, Play, Redo2, Save, Sun, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { BLANK } from '../design/examples';
import { language, t } from '../i18n';
import { designName, history, set, storageFault } from '../store/design';
import { open, openFile, saveFile } from '../store/documents';
import { show } from '../store/route';
import { startSimulation } from '../store/simulation';
import { theme } from '../store/theme';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { TextField } from '../ui/fields';
import { Badge } from '../ui/Problems';
import { LibraryDialog } from './LibraryDialog';
import { ShareDialog } from './ShareDialog';

function Name() {
  return (
    <TextField
      label={t('Name of the design')}
      placeholder={t('Untitled')}
      value={designName.value}
      onChange={(name) => set(['meta', 'name'], name)}
    />
  );
}

function SaveState() {
  const fault = storageFault.value;
  const text = fault === 'full' ? t('Not autosaved: storage is full') : t('Not autosaved: storage is blocked');
  return (
    <div class="saved" role="status">
      {fault ? (
        <Badge tone="error" text={text} hint={t('Save the design to a file to keep it.')} />
      ) : (
        <span class="note">{t('Autosaves in this browser')}</span>
      )}
    </div>
  );
}

function Preferences() {
  const [isEnglish, isDark] = [language.value === 'en', theme.value === 'dark'];
  const switchLanguage = () => {
    language.value = isEnglish ? 'zh-Hant' : 'en';
  };
  const switchTheme = () => {
    theme.value = isDark ? 'light' : 'dark';
  };
  return (
    <>
      <Button
        look="quiet"
        icon={Languages}
        label={isEnglish ? '中文' : 'English'}
        hint={t('Language')}
        onClick={switchLanguage}
      />
      <Button
        look="icon"
        icon={isDark ? Sun : Moon}
        label={isDark ? t('Light theme') : t('Dark theme')}
        onClick={switchTheme}
      />
    </>
  );
}

function simulate(): void {
  show('simulation');
  void startSimulation();
}

export function TopBar() {
  const [dialog, setDialog] = useState<'library' | 'share' | null>(null);
  const close = () => setDialog(null);
  return (
    <header class="top">
      <h1>
        <img src="./icon.svg" alt="" width={22} height={22} />
        <span>slotmath</span>
      </h1>
      <Name />
      <SaveState />
      <Button
        look="icon"
        icon={Undo2}
        label={t('Undo')}
        testId="undo"
        disabled={!history.canUndo.value}
        onClick={() => history.undo()}
      />
      <Button
        look="icon"
        icon={Redo2}
        label={t('Redo')}
        testId="redo"
        disabled={!history.canRedo.value}
        onClick={() => history.redo()}
      />
      <hr />
      <Button look="quiet" icon={FilePlus} label={t('New')} onClick={() => open(BLANK)} />
      <Button
        look="quiet"
        icon={Library}
        label={t('Examples')}
        hint={t('Examples and recent drafts')}
        onClick={() => setDialog('library')}
      />
      <FileButton look="quiet" label={t('Open')} accept=".json,.jsonc,.txt" testId="open-design" onPick={openFile} />
      <Button look="quiet" icon={Save} label={t('Save')} onClick={saveFile} />
      <Button look="quiet" icon={Link} label={t('Share')} onClick={() => setDialog('share')} />
      <hr />
      <Preferences />
      <Button look="primary" icon={Play} label={t('Simulate')} onClick={simulate} />
      {dialog === 'library' && <LibraryDialog onClose={close} />}
      {dialog === 'share' && <ShareDialog onClose={close} />}
    </header>
  );
}
