import { readNote, removeNote, writeNote } from '../../../storage/notes.ts';

// Half an expression is no part of a game's record. It is noted beside it, under the game's id.
const PREFIX = 'turtleboard:make24-typed:';

export function typedIn(game: string): string {
  return readNote(PREFIX + game);
}

/** A blank text drops the note. */
export function noteTyped(game: string, text: string): void {
  if (text.trim()) writeNote(PREFIX + game, text);
  else removeNote(PREFIX + game);
}
