import type { FunctionComponent } from 'preact';

/** A page starts afresh from its query whenever the reader follows a link or goes back. */
export type Page = FunctionComponent<{ query: URLSearchParams }>;
