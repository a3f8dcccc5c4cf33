export type { Attempt, Game, History, Limits, Mode, PausedGame } from './collections.ts';
export { deleteGames, moveGames, type Undo } from './edits.ts';
export { historySubset, openHistory, startHistory } from './histories.ts';
export { useGames, useHistories, useLimits, useLog, usePaused } from './hooks.ts';
export { discard, finish, keep, newAttempt } from './keeping.ts';
export { timesByKind } from './kinds.ts';
export { log } from './log.ts';
export { historyCSV } from './spreadsheet.ts';
export { classOf, counts, formatTime, methodOf, slowestHands, statsOf } from './times.ts';
