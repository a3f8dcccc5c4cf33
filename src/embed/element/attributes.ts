import type { PictureSpec } from '../../spec/keys.ts';

const HTML_OWN = new Set(
  `accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable enterkeyhint exportparts hidden id
  inert inputmode is lang name nonce part popover role slot spellcheck style tabindex title translate writingsuggestions
  xmlns`.split(/\s+/),
);

/** Microdata, event handlers, and the marks that frameworks leave. */
const NOT_OURS = /^(data-|aria-|item|on|_|@|v-|x-|hx-|ng-)|:/;

/** Every other attribute is taken for a key, so that a misspelled one is reported. */
export function specOf(element: Element): PictureSpec {
  const ours = [...element.attributes].filter(({ name }) => !HTML_OWN.has(name) && !NOT_OURS.test(name));
  return Object.fromEntries(ours.map(({ name, value }) => [name, value]));
}
