import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../error.ts';
import { formatExpression } from '../../../numbers/expression.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { freshSeed } from '../../../random.ts';
import { type CurrentMatch, type PlayedRound, rounds, versusSettings } from '../../collections/versus.ts';
import { countOfLarge, type Large } from '../../puzzle/dealer.tsx';
import { readPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { dealOptions, type Settings } from '../../puzzle/settings.ts';
import { useSolver } from '../../puzzle/solver/use-solver.tsx';
import { useSound } from '../../puzzle/sound.tsx';
import { freshId } from '../../storage/collection.ts';
import { store } from '../../storage/store.ts';
import { announce, notify } from '../../ui/announcements.tsx';
import { damagedLink, LinkReader } from '../../ui/link-reader.ts';
import { currentMatch, isSamePuzzle, newestFirst, puzzleIn, settleRound, totalsOf } from './match.ts';
import { loadTable, saveMatch, saveTable, saveUnfinished } from './saving.ts';
import { declaredAs, type Hand, withDeal, withoutDeleted, withResult } from './table.ts';
import { resultInWords } from './wording.ts';

export type Match = ReturnType<typeof useMatch>;

/** The match in this tab, the record of all rounds, and the moves that a player has. */
export function useMatch(query: URLSearchParams, settings: Settings, played: PlayedRound[], current?: CurrentMatch) {
  const link = useMemo(() => parseLink(query), []);
  const history = useMemo(() => newestFirst(played), [played]);
  const [held, setTable] = useState(() => loadTable(link.puzzle, history));
  const table = useMemo(() => withoutDeleted(held, history), [held, history]);
  const [fault, setFault] = useState(link.fault);
  const [isBusy, setBusy] = useState(false);
  const totals = useMemo(() => totalsOf(history, currentMatch(history, current)), [history, current]);
  const solver = useSolver();
  const sound = useSound();

  useLayoutEffect(() => saveTable(held), [held]);
  // A link may name a finished round, and another tab may finish the one in hand.
  useLayoutEffect(() => {
    const round = !isBusy && table.hand && declaredAs(history, table.hand);
    if (!round) return;
    showResult(round);
    notify('This round has already been scored. To play it again, open it in the history.');
  }, [history, table.hand, isBusy]);

  function showResult(round: PlayedRound) {
    saveUnfinished(round);
    setTable((old) => withResult(old, round));
  }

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
    const replays = history.filter((round) => isSamePuzzle(round, puzzle)).map(({ id }) => id);
    setTable((old) => withDeal(old, puzzle, replays));
    sound('reveal');
    announce(`Make ${puzzle.target} from ${puzzle.tiles.join(', ')}.`);
  }

  async function deal() {
    const large = countOfLarge(table.large);
    play(await solver.ask('randomDeal', freshSeed(), { ...dealOptions(settings), large }));
  }

  async function declare(hand: Hand, working: string) {
    const { puzzle } = hand.play;
    const nearest = await solver.ask('solve', puzzle);
    const workings = { player: working, rachel: nearest ? formatExpression(nearest.expression) : '' };
    const round = await store.transact(async (records) => {
      const earlier = await records.all(rounds);
      if (declaredAs(earlier, hand)) return undefined;
      const match = currentMatch(earlier, await records.get(versusSettings, 'match')) ?? freshId();
      const playedAt = Date.now();
      saveMatch(records, match, playedAt);
      return records.put(rounds, settleRound({ id: freshId(), match, playedAt }, puzzle, workings));
    });
    // Another tab was first, and its round is on its way into the history.
    if (!round) return;
    showResult(round);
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
    declare: (hand: Hand, working: string) => move(() => declare(hand, working)),
    edit(hand: Hand) {
      saveUnfinished(hand.play.puzzle, { ...table, hand, entry: hand.entry });
      setTable((old) => (old.hand ? { ...old, hand, entry: hand.entry } : old));
    },
    chooseLarge: (large: Large) => setTable((old) => ({ ...old, large })),
    startMatch() {
      store.transact((records) => saveMatch(records, freshId(), Date.now()));
      setTable((old) => ({ ...old, result: undefined }));
      notify(`The match ended: you ${totals.player}, Rachel ${totals.rachel}. Its rounds are in the history.`);
    },
  };
}

/** The puzzle that a link names, or what is wrong with it. */
export function parseLink(query: URLSearchParams): { puzzle?: Puzzle; fault?: string } {
  const link = new LinkReader(query);
  link.refuseSlips(['tiles', 'target']);
  if (!query.has('tiles') && !query.has('target')) return { fault: link.faults.link };
  const text = { tiles: query.get('tiles') ?? '', target: query.get('target') ?? '' };
  const { puzzle, faults } = readPuzzle(text, 'countdown');
  if (puzzle) return { puzzle: puzzleIn(puzzle) };
  const target = faults.target && !text.target.trim() ? 'There is no target.' : faults.target;
  return { fault: damagedLink(faults.tiles, target) };
}
