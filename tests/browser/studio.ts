export const editor = (page) => page.locator('.cm-content');
export const nameField = (page) => page.getByLabel('Draft name');
export const problems = (page) => page.getByRole('region', { name: 'Problems' });
export const cursorLine = (page) =>
  page.evaluate(() => getSelection().anchorNode.parentElement.closest('.cm-line')?.textContent);
export const draftNames = (page) =>
  page.locator('.menu button[aria-current]').evaluateAll((all) => all.map((each) => each.firstChild.data));

export async function fromMenu(page, menu, item) {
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
