import { useState } from 'preact/hooks';
import { notify } from './announcements.tsx';
import { Button } from './controls.tsx';

interface Props {
  label: string;
  /** What the button shows, where there is no room for the label. */
  short?: string;
  text(): string;
  /** What to say once it is copied. */
  done: string;
  disabled?: boolean;
}

/** Copies a text. Where the browser refuses, as it does on plain http, it shows the text to copy by hand. */
export function CopyButton({ label, short, text, done, disabled }: Props) {
  const [refused, setRefused] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      notify(done);
    } catch {
      setRefused(text());
      notify('This browser did not allow copying. The text is selected, so copy it from there.');
    }
  }
  return (
    <>
      <Button icon="copy" aria-label={short && label} title={short && label} onClick={copy} disabled={disabled}>
        {short ?? label}
      </Button>
      {refused !== undefined && (
        <textarea
          readOnly
          aria-label="Text to copy"
          value={refused}
          ref={select}
          onBlur={() => setRefused(undefined)}
        />
      )}
    </>
  );
}

function select(input: HTMLTextAreaElement | null): void {
  input?.focus();
  input?.select();
}

interface LinkProps extends Partial<Omit<Props, 'text'>> {
  /** The page's own address, which says what it shows, unless given. */
  link?(): string;
}

export function CopyLink({
  link = () => location.href,
  label = 'Copy link',
  done = 'Link copied.',
  ...more
}: LinkProps) {
  const isLocal = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  const warning = isLocal ? ' It is a local address, so it works only on this computer.' : '';
  return <CopyButton {...more} label={label} text={link} done={done + warning} />;
}
