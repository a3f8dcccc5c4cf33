// The part of <turtle-code> that comes when a reader first touches one: the editor, the runs and their results.
import { type ComponentChild, render } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Comparison } from '../../compare/compare-drawings.ts';
import { Answers, type Dialog } from '../../editor/answers.tsx';
import editorCSS from '../../editor/editor.css?raw';
import { Editor } from '../../editor/editor.tsx';
import { errorsOf, type Finding } from '../../editor/findings.ts';
import type { CodeError } from '../../editor/marks.ts';
import reportCSS from '../../editor/report.css?raw';
import { Report } from '../../editor/report.tsx';
import syntaxCSS from '../../editor/syntax.css?raw';
import { movedLine } from '../../editor/trace.ts';
import { TurtleboardError } from '../../error.ts';
import type { Player } from '../../player/player.ts';
import { toDataURL } from '../../render/svg/markup.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { splitLine } from '../../run/files/source.ts';
import { displayOptionsOf } from '../../spec/display.ts';
import { addStyle } from '../custom-element.ts';
import { showOnEasel } from './easel.ts';
import type { CodeResult, Host, Live } from './host.ts';
import liveCSS from './live.css?raw';
import { drawGoal, isInPython, type Ran, runExample, settingsOf } from './run-example.ts';
import { sandboxForScripts } from './sandboxes.ts';

const CSS = [editorCSS, syntaxCSS, reportCSS, liveCSS].join('\n');

/** What is on show of the newest run. */
interface State {
  isRunning?: boolean;
  /** The signal of the run, if the reader has stopped it. */
  stopped?: AbortSignal;
  /** How much of Python has come, while it is on its way. */
  share?: number;
  ran?: Ran;
  errors?: Finding[];
  marked?: CodeError;
  dialog?: Dialog;
}

export const connect = (host: Host): Live => new LiveExample(host);

class LiveExample implements Live {
  readonly #host: Host;
  #state: State = {};
  #running = new AbortController();
  #picture?: { player: Player; code?: string; showing: AbortController };
  #activeLine?: number;
  #reveal?: { line: number; column?: number };
  #isDestroyed = false;

  constructor(host: Host) {
    this.#host = host;
    const { element, root, cursor } = host;
    addStyle(root, CSS);
    if (!isInPython(element)) sandboxForScripts();
    const lines = element.code.slice(0, cursor).split('\n');
    if (cursor !== undefined) this.#reveal = { line: lines.length, column: lines[lines.length - 1].length + 1 };
    this.clear();
  }

  async run(): Promise<CodeResult> {
    const signal = this.#restart();
    const stopped = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    const onShare = (share?: number) => signal.aborted || this.#show({ isRunning: true, share });
    const taken: string[] = [];
    const ask = (ran: Ran) => new Promise<string>((resolve) => this.#ask(ran, taken, resolve));
    this.#show({ isRunning: true });
    const running = runExample(this.#host, { onShare, ask }, signal);
    // What was printed before Stop may show why a loop did not end.
    running.then(
      (ran) => this.#state.stopped === signal && this.#show({ stopped: signal, ran }),
      () => {},
    );
    let result: CodeResult;
    try {
      result = this.#finish(await Promise.race([running, stopped]));
    } catch (error) {
      if (!signal.aborted) this.#showFault(error);
      result = { error: error as TurtleboardError, ...(this.#host.element.goal !== undefined && { same: false }) };
    }
    this.#host.element.dispatchEvent(new CustomEvent('run', { detail: result, bubbles: true }));
    return result;
  }

  stop(): void {
    this.#picture?.player.pause();
    if (!this.#state.isRunning) return;
    this.#show({ stopped: this.#running.signal });
    this.#restart();
  }

  clear(): void {
    const signal = this.#restart();
    this.#draw({});
    this.#show({});
    const { element } = this.#host;
    if (element.goal === undefined || element.dataset.goal) return;
    drawGoal(this.#host, signal).then(
      (shown) => signal.aborted || this.#draw({ shown, keys: settingsOf(this.#host).keys }),
      (error) => signal.aborted || this.#showFault(error),
    );
  }

  destroy(): void {
    this.#restart();
    this.#draw({});
    this.#isDestroyed = true;
    for (const selector of ['.editor', '.results']) render(null, this.#find(selector));
  }

  refresh(): void {
    if (this.#isDestroyed) return;
    const { element } = this.#host;
    const { isRunning, ran, errors = [], marked, dialog } = this.#state;
    this.#find('.stop').ariaDisabled = String(!isRunning && !this.#picture?.player.playing);
    render(
      <Editor
        docKey={0}
        value={element.code}
        isPython={isInPython(element)}
        isAmongOthers
        onChange={(code) => (element.code = code)}
        error={marked}
        activeLine={this.#lineNow(this.#activeLine, this.#picture?.code)}
        reveal={this.#reveal}
      />,
      this.#find('.editor'),
    );
    render(
      <>
        <Report
          result={ran?.result}
          errors={errors}
          files={ran?.files ?? []}
          nameLine={(line) => nameOfLine(line, ran)}
          onGo={({ line }) => this.#goTo(this.#lineNow(line, ran?.files[0].code))}
          status={statusOf(this.#state)}
        />
        {dialog && <Answers {...dialog} />}
      </>,
      this.#find('.results'),
    );
  }

  /** Ends any run that is under way, and gives the signal for the next. */
  #restart(): AbortSignal {
    this.#running.abort(new TurtleboardError('stopped', 'The run was stopped.'));
    this.#running = new AbortController();
    return this.#running.signal;
  }

  #ask(ran: Ran, taken: string[], onAnswer: (text: string) => void): void {
    const answer = (text: string) => {
      this.#show({ ...this.#state, dialog: { ...dialog, isBusy: true } });
      taken.push(text);
      onAnswer(text);
    };
    const restart = () => this.#host.element.run();
    const dialog = { question: ran.result.error?.question, taken: [...taken], isBusy: false, answer, restart };
    this.#draw({ ...ran, keys: { ...ran.keys, animated: false } });
    this.#show({ isRunning: true, ran, dialog });
    if (this.#host.root.activeElement) this.#find('.answers input').focus();
  }

  #finish(ran: Ran): CodeResult {
    const { result, drawing, comparison, files } = ran;
    const errors = errorsOf(result);
    const [first] = errors;
    const marked = errors.map((error) => ({ ...error, line: this.#lineNow(error.line, files[0].code) ?? 0 }));
    if (this.#host.root.activeElement?.closest('.answers')) this.#find('.run').focus({ preventScroll: true });
    // The last good picture stays until the code is mended.
    if (drawing || !first) this.#draw(ran);
    else this.#find('.drawn').classList.add('is-stale');
    this.#show({ ran, errors, marked: marked.find(({ line }) => line > 0) });
    if (comparison?.same) this.#host.onSolved();
    const error =
      first &&
      Object.assign(new TurtleboardError(first.code ?? 'bad-program', first.message), {
        line: first.line && splitLine(first.line).line,
      });
    return { drawing, error, same: this.#host.element.goal === undefined ? undefined : (comparison?.same ?? false) };
  }

  /** For what is wrong outside the code: the tag, the goal, or Python's files. */
  #showFault(error: unknown): void {
    if (!(error instanceof TurtleboardError)) reportError(error);
    this.#show({ errors: [{ severity: 'error', message: error instanceof Error ? error.message : String(error) }] });
  }

  #show(state: State): void {
    this.#state = state;
    this.refresh();
  }

  /** Without a drawing, the writer's picture is seen again, unless the code has been run. */
  #draw({ shown: drawing, keys = {}, files }: Partial<Ran>): void {
    const code = files?.[0].code;
    this.#find('.drawn').classList.remove('is-stale');
    this.#picture?.showing.abort();
    this.#picture = this.#activeLine = undefined;
    this.#find('.first').hidden = code !== undefined;
    if (!drawing || this.#isDestroyed) return;
    const image = this.#host.element.querySelector('img');
    const zoom = Number(image?.getAttribute('width')) / (image?.naturalWidth || Number.NaN) || 1;
    let wasPlaying = false;
    const onMove = (line: number | undefined) => {
      if (line === this.#activeLine && wasPlaying === player.playing) return;
      [this.#activeLine, wasPlaying] = [line, player.playing];
      this.refresh();
    };
    const onPick = (line: number) => this.#goTo(this.#lineNow(line, code));
    const showing = new AbortController();
    const settings = { ...displayOptionsOf(keys), zoom };
    const player = showOnEasel(this.#find('.drawn'), drawing, settings, { onMove, onPick }, showing.signal);
    this.#picture = { player, code, showing };
  }

  /** Where a line of the code that `ran` is in the editor now, if it is there. */
  #lineNow(joined: number | undefined, ran: string | undefined): number | undefined {
    const { file, line } = splitLine(joined ?? 0);
    return line > 0 && file === 0 && ran !== undefined ? movedLine(line, ran, this.#host.element.code) : undefined;
  }

  #goTo(line: number | undefined): void {
    if (line) this.#reveal = { line };
    this.refresh();
  }

  #find(selector: string): HTMLElement {
    return this.#host.root.querySelector(selector) as HTMLElement;
  }
}

function nameOfLine(joined: number | undefined, ran: Ran | undefined): string | undefined {
  const { file, line } = splitLine(joined ?? 0);
  return line > 0 ? `line ${line}${file > 0 ? ` of ${ran?.files[file]?.name}` : ''}` : undefined;
}

/** What is said in place of "No errors." */
function statusOf({ isRunning, stopped, share, ran, errors }: State): ComponentChild {
  if (stopped) return <p class="hint">Stopped.</p>;
  if (share === 1)
    return (
      <p class="hint">
        Starting Python…
        <progress key="start" aria-label="Starting Python" />
      </p>
    );
  if (share !== undefined)
    return (
      <p class="hint">
        Fetching Python, which is 13 MB…
        <progress aria-label="Fetching Python" value={share} />
      </p>
    );
  if (isRunning) return ran ? undefined : <p class="hint">Running…</p>;
  if (ran?.comparison) return <Verdict {...ran.comparison} />;
  return ran && !ran.shown && errors?.length === 0 ? (
    <p class="hint">No errors, and nothing is drawn yet.</p>
  ) : undefined;
}

function Verdict({ same, message, difference }: Comparison) {
  const source = useMemo(() => (same ? '' : toDataURL(toSVG(difference))), [difference]);
  if (same) return <p class="verdict">{message}</p>;
  return (
    <div class="mismatch">
      <p>
        <b>Not yet.</b> {message}
      </p>
      <img src={source} alt={difference.title} />
    </div>
  );
}
