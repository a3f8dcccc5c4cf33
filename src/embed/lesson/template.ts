import CSS from './lesson.css?raw';

export { CSS };

/**
 * The shadow root's markup. Until the editor has come, a field over the writer's code takes the focus and the typing.
 * Nothing of a user's is ever written into it as HTML.
 */
export const TEMPLATE = `<div class="lesson" part="frame" role="group" aria-label="Example" dir="ltr" lang="en">
  <div class="desk">
    <div class="code">
      <div class="still">
        <div class="writers" aria-hidden="true"><slot name="code"></slot></div>
        <pre class="readers" aria-hidden="true"></pre>
        <textarea aria-label="Code" spellcheck="false" autocapitalize="off" autocorrect="off"></textarea>
      </div>
      <div class="editor"></div>
    </div>
    <div class="bar" part="controls">
      <button type="button" class="run primary" title="Run (Ctrl+Enter)" aria-keyshortcuts="Control+Enter">Run</button>
      <button type="button" class="stop" aria-disabled="true">Stop</button>
      <button type="button" class="reset">Reset</button>
      <button type="button" class="undo" hidden>Undo</button>
      <span class="tick" hidden>Solved</span>
    </div>
  </div>
  <div class="easel" part="picture">
    <div class="first"><slot name="picture"><p class="hint">Press Run to see the picture.</p></slot></div>
    <div class="drawn" hidden></div>
  </div>
  <p class="notice" role="status"></p>
  <div class="results"></div>
</div>`;
