/** docs/tutorial.md as HTML. See scripts/tutorial-page.js. */
declare module 'virtual:tutorial' {
  const html: string;
  export default html;
}
