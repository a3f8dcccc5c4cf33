import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawDeal } from '../../../diagrams/deal.ts';
import { drawExpression } from '../../../diagrams/expression.ts';
import { drawSolution } from '../../../diagrams/solution.ts';
import type { ExpressionOptions, Layout } from '../../../diagrams/steps.ts';
import type { Drawing } from '../../../drawing/scene.ts';
import { messageOf } from '../../../error.ts';
import type { RulesName } from '../../../numbers/puzzle.ts';
import { freshSeed } from '../../../random.ts';
import { withAltAndBackground } from '../../../spec/display.ts';
import type { PictureSpec } from '../../../spec/keys.ts';
import { textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { useSolver } from '../../puzzle/solver/use-solver.tsx';
import { fullLinkTo } from '../../ui/address.ts';
import { notify } from '../../ui/announcements.tsx';
import { type Cue, FROM_START, STILL } from '../../ui/player/stage.tsx';
import { useLinkedPlayer } from '../../ui/player/use-linked-player.ts';
import type { Draft } from './draft.ts';
import { openLink, saveFields } from './link.ts';
import { highlightOf, keysOf, specAsTyped, specOf } from './snippets.ts';
import { pictureOf, type Subject, useSubject } from './use-subject.ts';

/** The page's state, and all that changes it. It keeps the address in step with the fields. */
export function useDiagram(query: URLSearchParams) {
  const link = useMemo(() => openLink(query), [query]);
  const [draft, setDraft] = useState(link.draft);
  const dealer = useSolver();
  const { subject, isStandIn, ...checks } = useSubject(draft);
  const { animated, linked } = draft;
  const show = subject ? pictureOf(subject, draft) : draft.show;
  const highlight = subject && highlightOf(subject, draft);
  const caption = draft.caption.trim();
  const isEdited = draft !== link.draft;
  useLayoutEffect(() => {
    if (isEdited) saveFields(draft);
  }, [draft]);

  const drawing = useMemo(
    () => subject && withAltAndBackground(draw(subject, show, { caption, highlight }), linked),
    [subject, show, caption, highlight, linked],
  );
  const last = drawing?.markers.length ?? 0;
  const asked = Math.max(link.step ?? 0, link.draft.highlight ?? 0);
  const stepFault =
    drawing && !isStandIn && asked > last
      ? `This link asks for step ${asked}, but the last is step ${last}.`
      : undefined;
  const linkFault = isEdited ? undefined : (link.fault ?? stepFault);
  // A damaged link stays in the address bar, to be mended, until the reader changes something.
  const keepsLink = !isEdited && Boolean(linkFault || isStandIn);

  /** The step that the picture is paused at, unless it is playing or finished. */
  const stillAt = (held?: number) => (held === last ? undefined : held);
  /** A link to an animation needs its last step too, to open on the finished picture. */
  function linkSpec(shown: Subject, held?: number): PictureSpec {
    return { ...specOf(shown, draft, stillAt(held)), step: animated ? held : stillAt(held) };
  }
  const { player, setPlayer, place, here, pushNext } = useLinkedPlayer(drawing, {
    path: '/diagrams',
    queryAt({ heldStep }) {
      if (keepsLink) return undefined;
      return keysOf(subject && !isStandIn ? linkSpec(subject, heldStep) : specAsTyped(draft));
    },
    ending: (description) => description,
  });
  const stillStep = stillAt(place.heldStep);
  const spec = subject && specOf(subject, draft, stillStep);
  const share = subject && fullLinkTo('/diagrams', keysOf(linkSpec(subject, place.heldStep)));

  const cued = useRef({ subject, highlight });
  const opening = useMemo((): Cue => {
    // What is being typed shows at once, and does not play again at each key.
    const isTyped =
      isEdited && (subject?.working ?? subject?.arithmetic) !== undefined && subject !== cued.current.subject;
    // A new highlight is seen only in the finished picture.
    const isMarked = subject === cued.current.subject && highlight !== cued.current.highlight;
    cued.current = { subject, highlight };
    if (!isEdited && link.step !== undefined) return { step: link.step, plays: false };
    return { ...(animated && !isTyped && !isMarked ? FROM_START : STILL) };
  }, [subject, show, animated, highlight]);
  // A new caption is a new drawing of the same thing, so it carries on from the same step.
  const followed = useRef<Cue | undefined>(undefined);
  const cue = useMemo(() => {
    const isNew = followed.current !== opening;
    followed.current = opening;
    return isNew ? opening : here;
  }, [opening, caption, linked]);

  function edit(changes: Partial<Draft>) {
    const isNewPuzzle = 'tiles' in changes || 'rules' in changes;
    if (isNewPuzzle) dealer.cancel();
    setDraft((before) => ({ ...before, ...(isNewPuzzle && { solution: '1' }), ...changes }));
  }

  async function roll(rules: RulesName) {
    try {
      const puzzle = await dealer.ask('randomDeal', freshSeed(), { rules, solvable: true });
      pushNext();
      edit({ ...textOfPuzzle(puzzle), rules, source: 'solution' });
    } catch (error) {
      notify(messageOf(error));
    }
  }

  return { draft, subject, spec, drawing, cue, player, stillStep, share, linkFault, ...checks, setPlayer, edit, roll };
}

/** From the expression that the worker found: `drawPicture` would solve the puzzle again, and freeze the page. */
function draw(subject: Subject, show: Draft['show'], options: ExpressionOptions): Drawing {
  const { arithmetic, puzzle, expression, working, slip } = subject;
  if (!puzzle) return drawExpression(arithmetic as string, { ...options, layout: show as Layout });
  if (show === 'deal') return drawDeal(puzzle, { caption: options.caption });
  return drawSolution(puzzle, { ...options, working: expression ?? working, slip, layout: show });
}
