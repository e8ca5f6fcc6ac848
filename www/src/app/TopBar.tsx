import {
  BookOpen,
  FilePlus,
  History,
  Languages,
  Library,
  Link,
  Moon,
  Play,
  Redo2,
  Save,
  Sun,
  Undo2,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import { language, showIn, t } from '../i18n';
import { designName, history, set } from '../store/design';
import { openFile, saveFile } from '../store/documents';
import { notifyNotLoaded } from '../store/notices';
import { show } from '../store/route';
import { theme } from '../store/theme';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { TextField } from '../ui/fields';
import { ModeSwitch } from '../ui/ModeSwitch';
import { dialogOnDemand } from '../ui/onDemand';
import { SaveState } from './SaveState';

const DIALOGS = {
  new: dialogOnDemand(async () => (await import('./ExamplesDialog')).NewDialog),
  examples: dialogOnDemand(async () => (await import('./ExamplesDialog')).ExamplesDialog),
  library: dialogOnDemand(async () => (await import('./LibraryDialog')).LibraryDialog),
  history: dialogOnDemand(async () => (await import('../views/library/Versions')).VersionsDialog),
  share: dialogOnDemand(async () => (await import('./ShareDialog')).ShareDialog),
};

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

function Preferences() {
  const [isEnglish, isDark] = [language.value === 'en', theme.value === 'dark'];
  const switchLanguage = () => showIn(isEnglish ? 'zh-Hant' : 'en').catch(notifyNotLoaded);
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
  import('../store/simulation').then(({ startSimulation }) => startSimulation(), notifyNotLoaded);
}

export function TopBar() {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <>
      <header class="top">
        <h1>
          <img src="./icon.svg" alt="" width={22} height={22} />
          <span>slotmath</span>
        </h1>
        <Name />
        <ModeSwitch />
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
        <Button look="icon" icon={History} label={t('Version history')} onClick={() => setDialog('history')} />
        <hr />
        <Button
          look="quiet"
          icon={Library}
          label={t('Library')}
          testId="library"
          onClick={() => setDialog('library')}
        />
        <Button look="quiet" icon={FilePlus} label={t('New')} onClick={() => setDialog('new')} />
        <Button look="quiet" icon={BookOpen} label={t('Examples')} onClick={() => setDialog('examples')} />
        <FileButton look="quiet" label={t('Open')} accept=".json,.jsonc,.txt" testId="open-design" onPick={openFile} />
        <Button look="quiet" icon={Save} label={t('Save')} onClick={saveFile} />
        <Button look="quiet" icon={Link} label={t('Share')} onClick={() => setDialog('share')} />
        <hr />
        <Preferences />
        <Button look="primary" icon={Play} label={t('Simulate')} onClick={simulate} />
      </header>
      {OpenDialog && <OpenDialog onClose={() => setDialog(null)} />}
    </>
  );
}
