import { TurtleboardError } from '../../../error.ts';
import { messageOf } from '../../faults.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/icon.tsx';
import './failure.css';

/** Why a question has no answer. */
export interface Failure {
  message: string;
  /** Missing if the solver refused the question, as it would again. */
  retry?(): void;
}

export function failureOf(error: unknown, retry: () => void): Failure {
  const didNotStart = error instanceof TurtleboardError && error.code === 'no-solver';
  return { message: messageOf(error), retry: didNotStart ? retry : undefined };
}

/** The failure, if there is one, and a button where asking again can help. */
export function FailureAlert({ failure }: { failure: Failure | undefined }) {
  if (!failure) return null;
  return (
    <div class="solver-failure">
      <Alert message={failure.message} />
      {failure.retry && <Button onClick={failure.retry}>Try again</Button>}
    </div>
  );
}
