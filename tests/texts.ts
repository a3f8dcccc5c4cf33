/** Text that markup, a template or a font could spoil. */
export const TEXTS = ['<b>R&amp;D</b> & ]]>', `"Zoë's" $& {{x}}`, 'Żółć à São Tomé', '日本語のかめ'];

export const themeOf = (text) => ({
  title: text,
  tokens: [1, 2, 3, 4].map((type) => ({ name: `${text} ${type}`, draw: (t) => t.dot(20 * type) })),
});
