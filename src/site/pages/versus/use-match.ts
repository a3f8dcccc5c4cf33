import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatExpression } from '../../../numbers/expression.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { freshSeed } from '../../../random.ts';
import { messageOf } from '../../faults.ts';
import { dealOptions, type Settings } from '../../puzzle/settings.ts';
import { useSolver } from '../../puzzle/solver/solver.ts';
import { useSound } from '../../puzzle/sound.ts';
import { freshId } from '../../storage/collection.ts';
import { store } from '../../storage/store.ts';
import { useRecords } from '../../storage/use-records.ts';
import { announce, notify } from '../../ui/announcements.tsx';
import type { Hand } from './hand.ts';
import { keepTable, noteUnfinished, recallTable } from './keeping.ts';
import { parseLink } from './link.ts';
import { newestFirst, settleRound, totalsOf } from './match.ts';
import { rounds } from './rounds-collection.ts';
import { dealt, finished, type Large, rematched } from './table.ts';
import { resultInWords } from './wording.ts';

export type Match = ReturnType<typeof useMatch>;

/** The match in this tab, the record of all rounds, and the moves that a player has. */
export function useMatch(query: URLSearchParams, settings: Settings) {
  const link = useMemo(() => parseLink(query), []);
  const [table, setTable] = useState(() => recallTable(link.puzzle));
  const [fault, setFault] = useState(link.fault);
  const [isBusy, setBusy] = useState(false);
  const records = useRecords(rounds);
  const history = useMemo(() => records && newestFirst(records), [records]);
  const firstMatch = useMemo(freshId, []);
  const match = table.match ?? history?.[0]?.match ?? firstMatch;
  const totals = useMemo(() => totalsOf(history ?? [], match), [history, match]);
  const solver = useSolver();
  const sound = useSound();

  useLayoutEffect(() => keepTable(table), [table]);
  // Once it is known the match stays, whatever is loaded, deleted or played in another tab.
  useLayoutEffect(() => history && setTable((old) => (old.match ? old : { ...old, match })), [history]);

  async function move(work: () => Promise<void>) {
    if (isBusy) return;
    setBusy(true);
    setFault(undefined);
    try {
      await work();
    } catch (error) {
      setFault(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  function play(puzzle: Puzzle) {
    setTable((old) => dealt(old, puzzle));
    sound('reveal');
    announce(`Make ${puzzle.target} from ${puzzle.tiles.join(', ')}.`);
  }

  async function deal() {
    const large = table.large === 'any' ? undefined : Number(table.large);
    play(await solver.ask('randomDeal', freshSeed(), { ...dealOptions(settings), large }));
  }

  async function declare(puzzle: Puzzle, working: string) {
    const nearest = await solver.ask('solve', puzzle);
    const workings = { player: working, rachel: nearest ? formatExpression(nearest.expression) : '' };
    const round = settleRound({ id: freshId(), match, playedAt: Date.now() }, puzzle, workings);
    await store.put(rounds, round);
    noteUnfinished(puzzle);
    setTable((old) => finished(old, round));
    sound(round.player.points > 0 ? 'correct' : 'reveal');
    announce(resultInWords(round));
  }

  return {
    table,
    history,
    totals,
    fault,
    isBusy,
    play,
    deal: () => move(deal),
    /** A blank working is a pass. */
    declare: (puzzle: Puzzle, working: string) => move(() => declare(puzzle, working)),
    edit(hand: Hand) {
      noteUnfinished(hand.play.puzzle, { ...table, hand, entry: hand.entry });
      setTable((old) => (old.hand ? { ...old, hand, entry: hand.entry } : old));
    },
    chooseLarge: (large: Large) => setTable((old) => ({ ...old, large })),
    startMatch() {
      setTable((old) => rematched(old, freshId()));
      notify(`The match ended: you ${totals.player}, Rachel ${totals.rachel}. Its rounds are in the history.`);
    },
  };
}
