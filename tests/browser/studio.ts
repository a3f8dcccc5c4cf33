export const editor = (page) => page.locator('.cm-content');
export const nameField = (page) => page.getByLabel('Draft name');
export const problems = (page) => page.getByRole('region', { name: 'Problems' });
export const cursorLine = (page) =>
  page.evaluate(() => getSelection().anchorNode.parentElement.closest('.cm-line')?.textContent);
export const draftNames = (page) =>
  page.locator('.menu button[aria-current]').evaluateAll((all) => all.map((each) => each.firstChild.data));

export async function choose(page, menu, item) {
  await page.locator('summary', { hasText: menu }).click();
  await page.locator('.menu[open]').getByRole('button', { name: item }).first().click();
}

export async function paste(page, code) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(code);
}

export function middleColor(page) {
  return page.locator('.sheet canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return data.slice(0, 3).join();
  });
}

export function drop(page, codes) {
  return page.evaluate((codes) => {
    const dataTransfer = new DataTransfer();
    for (const [name, code] of Object.entries(codes)) dataTransfer.items.add(new File([code], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, codes);
}
