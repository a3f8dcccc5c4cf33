import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunFile, RunResult } from '../run/job.ts';
import { type Finding, problemsOf, warningsIn } from './findings.ts';

const LABELS = { error: 'Error', problem: 'To do', warning: 'Warning' };

interface Props {
  result: RunResult | undefined;
  /** Takes the place of "No errors." */
  status?: ComponentChild;
  errors: Finding[];
  /** Those that gave the result. */
  files: readonly RunFile[];
  nameLine(line: number | undefined): string | undefined;
  onGo(place: Pick<Finding, 'line' | 'token'>): void;
}

/** Below the editor: errors, warnings, the theme's check, and the console. */
export function Report({ result, status, errors, files, nameLine, onGo }: Props) {
  const [problems, setProblems] = useState<Finding[]>();
  useEffect(() => {
    if (result?.kind !== 'theme') return setProblems(undefined);
    // The check takes a while, and the picture comes first.
    const timer = setTimeout(() => setProblems(problemsOf(result, files)), 120);
    return () => clearTimeout(timer);
  }, [result]);
  const findings = [...errors, ...(result ? warningsIn(result) : []), ...(problems ?? [])];
  const logs = result?.logs ?? [];

  return (
    <div class="report">
      <section aria-label="Problems" aria-live="polite">
        {status}
        {!status &&
          errors.length === 0 &&
          result &&
          result.kind !== 'theme' &&
          (result.error?.question === undefined ? (
            <p class="verdict">No errors.</p>
          ) : (
            <p class="hint">Waiting for your answer.</p>
          ))}
        {problems && findings.every(({ severity }) => severity === 'warning') && (
          <p class="verdict">The theme passes its check, and is ready to play.</p>
        )}
        {findings.map((finding, i) => (
          <button type="button" key={i} class={`finding is-${finding.severity}`} onClick={() => onGo(finding)}>
            <b>
              {LABELS[finding.severity]}
              {(finding.severity === 'error' || result?.kind !== 'theme') &&
                nameLine(finding.line) &&
                ` on ${nameLine(finding.line)}`}
            </b>{' '}
            {finding.message}
          </button>
        ))}
      </section>
      {logs.length > 0 && (
        <section aria-label="Console" class="console">
          {logs.map(({ text, line }, i) => (
            <button type="button" key={i} onClick={() => onGo({ line })}>
              <samp>{text}</samp> {line && <small>{nameLine(line)}</small>}
            </button>
          ))}
        </section>
      )}
    </div>
  );
}
