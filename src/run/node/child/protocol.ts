// What both kinds of child say, over whatever carries their lines.
import { type Found, type Job, type Message, OUTCOME, type Question } from '../../job.ts';
import { asFunction } from '../../js/compile.ts';
import type { ScriptHost } from '../../js/link.ts';

export const NEVER_SETTLES = 'The file awaits something that never comes.';

export class Connection {
  readonly #sendLine: (line: string) => void;
  readonly receive: () => Uint8Array | undefined;

  constructor(sendLine: (line: string) => void, receive: () => Uint8Array | undefined) {
    [this.#sendLine, this.receive] = [sendLine, receive];
  }

  readonly send = (message: Message): void => this.#sendLine(stringify(message));
  readonly finish = (outcome: string): void => this.#sendLine(OUTCOME + outcome);

  receiveText(): string | undefined {
    const bytes = this.receive();
    return bytes && new TextDecoder().decode(bytes);
  }

  receiveJob(): Job | undefined {
    return parse(this.receiveText() ?? 'null') ?? undefined;
  }

  /** For a question whose answer is JSON. */
  ask<Answer>(question: Question): Answer {
    this.send(question);
    return parse(this.receiveText() ?? 'null');
  }
}

/** Kept now, before a user's code can change them. */
const { parse, stringify } = JSON;

/** `evaluate` gives a script's value, or its syntax error as JSON. */
export function scriptHost(
  connection: Connection,
  evaluate: (code: string, url: string) => unknown,
): Pick<ScriptHost, 'send' | 'find' | 'load'> {
  return {
    send: connection.send,
    find: (path, from) => connection.ask<Found>({ kind: 'import', path, from: from.number }),
    load(body, url) {
      const value = evaluate(asFunction(body), url);
      return typeof value === 'string' ? parse(value) : value;
    },
  };
}
