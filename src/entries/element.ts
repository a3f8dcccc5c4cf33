import { defineElement } from '../embed/element/turtle-board.ts';

export type { TurtleBoardElement } from '../embed/element/turtle-board.ts';

defineElement();
