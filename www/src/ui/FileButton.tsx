import { FolderOpen } from 'lucide-preact';
import { Glyph } from './Glyph';

interface Props {
  label: string;
  accept: string;
  look?: 'quiet';
  testId?: string;
  onPick(file: File): void;
}

export function FileButton({ label, accept, look, testId, onPick }: Props) {
  return (
    <label class={`button ${look ?? ''}`} title={look && label}>
      <Glyph of={FolderOpen} />
      <span>{label}</span>
      <input
        type="file"
        class="unseen"
        accept={accept}
        aria-label={label}
        data-testid={testId}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onPick(file);
          // So that picking the same file again is a change too.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
