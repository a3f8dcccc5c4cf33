// Warnings about parts of a theme that a game would leave out or change.
import { frameAt } from '../../drawing/frame.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, takesTime } from '../../drawing/scene.ts';
import { quote } from '../../error.ts';
import { ACTS, LONGEST_ACT, type RecordedToken } from '../theme.ts';
import { describeBare, isMuchBare } from './coverage.ts';
import { marksOf, type Samples, sample } from './samples.ts';

export interface Hint {
  code: 'takes-time' | 'too-long' | 'unused' | 'vanishes';
  message: string;
}

const isAnimated = (drawing: Drawing): boolean => takesTime(sceneOf(drawing, 'checkTheme'));
const samplesOf = (drawing: Drawing): Samples => sample(marksOf(sceneOf(drawing, 'checkTheme')));

/** `given` is the token as it was written. */
export function tokenHints(token: RecordedToken, given: object): Hint[] {
  const name = quote(token.name);
  const hints = misnamed(name, given, { land: /^(on_?)?land(s|ed|ing)?$/i, win: /^(on_?)?(win(s|ner|ning)?|won)$/i });
  if (isAnimated(token.drawing)) {
    const message = `${name} takes time to draw, but a game shows only its last picture. To see it move, animate it in land(t).`;
    hints.push({ code: 'takes-time', message });
  }
  for (const act of ACTS) {
    const drawing = token[act];
    const seconds = drawing ? sceneOf(drawing, 'checkTheme').duration : 0;
    if (drawing && !isAnimated(drawing)) {
      const message = `${name} has a ${act} that takes no time, so it is never seen. Give it an animate() or a wait().`;
      hints.push({ code: 'unused', message });
    } else if (seconds > LONGEST_ACT + 1e-6) {
      const message = `${name} has a ${act} of ${Number(seconds.toPrecision(3))} s. A game plays it faster, in ${LONGEST_ACT} s.`;
      hints.push({ code: 'too-long', message });
    }
    if (drawing && isAnimated(drawing) && omitsToken(drawing, token.drawing)) {
      const message = `${name} vanishes while its ${act} plays, since that is shown in its place. Draw the token there too, as in ${act}(t) { t.use(this.draw); … }.`;
      hints.push({ code: 'vanishes', message });
    }
  }
  return hints;
}

/** An act that is bare at only one end may be meant to grow or to fade. */
function omitsToken(act: Drawing, still: Drawing): boolean {
  // Most acts begin by drawing the token. That is quick to see, and the Studio asks at every run.
  if (firstMarkOf(act) === firstMarkOf(still)) return false;
  return isMuchBare(samplesOf(act)) && isMuchBare(samplesOf(frameAt(act, 0))) && !describeBare(samplesOf(still));
}

function firstMarkOf(drawing: Drawing): string {
  const [{ mark, matrix, opacity } = {}] = marksOf(sceneOf(drawing, 'checkTheme'));
  return JSON.stringify([mark?.path, mark?.width, mark?.paint, matrix, opacity]);
}

export function backdropHints(backdrop: Drawing | undefined, given: object): Hint[] {
  const message = 'The backdrop takes time to draw, but a game shows only its last picture.';
  if (backdrop && isAnimated(backdrop)) return [{ code: 'takes-time', message }];
  return misnamed('The theme', given, { backdrop: /^back_?(drop|ground)$/i });
}

function misnamed(owner: string, given: object, spellings: Record<string, RegExp>): Hint[] {
  return Object.entries(spellings).flatMap(([meant, spelling]) => {
    const key = meant in given ? undefined : Object.keys(given).find((each) => spelling.test(each));
    return key
      ? { code: 'unused', message: `${owner} has ${quote(key)}, which no game uses. Did you mean ${meant}?` }
      : [];
  });
}
