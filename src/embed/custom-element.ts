// What <turtle-board> and <turtle-code> both need.

/** A sheet can serve only the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** By a sheet that a script makes, since a Content Security Policy may refuse a `<style>`. */
export function addStyle(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  if (!root.adoptedStyleSheets || !page.defaultView) {
    if (!root.querySelector('style')) root.append(Object.assign(page.createElement('style'), { textContent: css }));
    return;
  }
  const made = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  let sheet = made.get(css);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(page, made.set(css, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** What was set before the script loaded lies on the element itself, hiding the setters. */
export function takeEarlyProperties(
  element: HTMLElement,
  names: readonly string[],
  set = (name: string, value: unknown): unknown => Reflect.set(element, name, value),
): void {
  for (const name of names.filter((each) => Object.hasOwn(element, each))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    set(name, value);
  }
}
