import tutorial from 'virtual:tutorial';
import { useRef, useState } from 'preact/hooks';
import type { TurtleCodeElement } from '../../../embed/lesson/host.ts';
import { defineTurtleCode } from '../../../embed/lesson/turtle-code.ts';
import { freeName } from '../../code-files/code-file.ts';
import { createDraft, listDrafts } from '../../storage/drafts.ts';
import { linkTo, type Page } from '../../ui/address.ts';
import { Alert, Button } from '../../ui/controls.tsx';
import './learn.css';

defineTurtleCode(document.baseURI);

const LearnPage: Page = () => {
  const page = useRef<HTMLElement>(null);
  const [fault, setFault] = useState<string>();

  /** The last example becomes a draft, unless it is one already. */
  async function openInStudio() {
    const { code } = [...(page.current?.querySelectorAll('turtle-code') ?? [])].at(-1) as TurtleCodeElement;
    const drafts = await listDrafts();
    const { id } =
      drafts.find((draft) => draft.code === code) ?? (await createDraft(freeName('weather', drafts), code));
    location.hash = linkTo('/studio', { draft: id });
  }

  return (
    <article class="learn" ref={page}>
      <div dangerouslySetInnerHTML={{ __html: tutorial }} />
      <p>
        <Button class="primary" onClick={() => openInStudio().catch((error) => setFault(error.message))}>
          Open my code in the Studio
        </Button>
      </p>
      <Alert message={fault} />
    </article>
  );
};

export default LearnPage;
