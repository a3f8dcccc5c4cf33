import { quote, tryOrFault } from '../../error.ts';
import { nearest } from '../../text/nearest.ts';

/** Keeps all that is sound in a link, and gathers what is not. A fault may belong beside one of the page's fields. */
export class LinkReader<Field extends string = never> {
  #query: URLSearchParams;
  #messages = new Map<Field | 'link', Set<string>>();

  constructor(query: URLSearchParams) {
    this.#query = query;
  }

  /** What `parse` makes of a key's text. It is undefined if the key is missing or refused. */
  read<Value>(key: string, parse: (text: string) => Value, field?: Field): Value | undefined {
    const text = this.#query.get(key);
    return text === null ? undefined : this.check(() => parse(text), field);
  }

  /** The same for a rule that finds its own keys, as those of a picture spec do. */
  check<Value>(rule: () => Value, field?: Field): Value | undefined {
    const { value, fault } = tryOrFault(rule);
    if (fault) this.#refuse(fault, field);
    return value;
  }

  /** Mail and other sites add keys of their own to a link, such as `utm_source`. Only a slip for one of ours is a fault. */
  refuseSlips(keys: readonly string[]): void {
    for (const key of this.#query.keys()) {
      const meant = !keys.includes(key) && nearest(key, keys);
      if (meant) this.#refuse(`There is no key ${quote(key)}. Did you mean ${quote(meant)}?`);
    }
  }

  /** A message for each field with a fault so far. Faults of no field are under `link`. */
  get faults(): Partial<Record<Field | 'link', string>> {
    const faults: Partial<Record<Field | 'link', string>> = {};
    for (const [field, messages] of this.#messages) faults[field] = damagedLink(...messages);
    return faults;
  }

  #refuse(message: string, field: Field | 'link' = 'link'): void {
    this.#messages.set(field, (this.#messages.get(field) ?? new Set<string>()).add(message));
  }
}

export function damagedLink(...messages: (string | undefined)[]): string {
  return ['This link is damaged.', ...messages].filter(Boolean).join(' ');
}

/** A key that only picks a view is passed over, with no fault, unless it names one of `names`. */
export function choiceIn<Name extends string>(query: URLSearchParams, key: string, names: Record<Name, string>) {
  return (Object.keys(names) as Name[]).find((name) => name === query.get(key));
}
