import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawDeal } from '../../../diagrams/deal.ts';
import type { DealOptions } from '../../../numbers/deal.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { freshSeed, type Seed } from '../../../random.ts';
import { countOfLarge, type Large } from '../../puzzle/dealer.tsx';
import { readPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { dealOptions, type Settings } from '../../puzzle/settings.ts';
import { type Failure, failureOf, useSolver } from '../../puzzle/solver/use-solver.tsx';
import { mayMove } from '../../ui/preferences.ts';
import { parseLink, useAddress } from './link.ts';
import { type Place, parsePlace, START, type View } from './place.ts';
import { beginRound, finishNow, isOver, startOrPause, withLimit } from './round.ts';
import { loadLarge, loadRound, saveLarge, saveRound, useRound } from './use-round.ts';

export type Lesson = ReturnType<typeof useLesson>;

/** All that the Classroom page shows, and all that can be done on it. */
export function useLesson(query: URLSearchParams, settings: Settings) {
  const link = useMemo(() => parseLink(query), []);
  const linked = useMemo(() => link.text && readPuzzle(link.text, 'countdown').puzzle, []);
  const linkedPlace = useMemo(() => (linked ? parsePlace(query, linked) : START), []);
  const saved = useMemo(() => linked && loadRound(linked, linkedPlace.view !== undefined), []);
  const { round, phase, now, begin, change } = useRound();
  const [place, setPlace] = useState(START);
  const move = (changes: Partial<Place>) => setPlace((old) => ({ ...old, ...changes }));
  const view = place.view ?? 'puzzle';
  const [large, setLarge] = useState(() => (link.large === undefined ? loadLarge() : (String(link.large) as Large)));
  const [failure, setFailure] = useState<Failure | undefined>(link.fault ? { message: link.fault } : undefined);
  const [isSearching, setSearching] = useState(false);
  const [isSettingUp, setSettingUp] = useState(Boolean(link.text && !linked));
  const solver = useSolver();
  const difficulty = useLinkedDifficulty(link.difficulty ?? saved?.difficulty, settings);
  const options = { ...dealOptions(settings), large: countOfLarge(large), ...(difficulty && { difficulty }) };

  function show(puzzle: Puzzle, startMode: Settings['startMode'], reveals: number[]) {
    solver.cancel();
    setSearching(false);
    setPlace(START);
    begin((now) => beginRound(puzzle, { seconds: settings.seconds, startMode }, reveals, now));
  }
  /** A puzzle from a link waits for Start, since whoever opens it may not be ready. */
  const showWaiting = (puzzle: Puzzle) => show(puzzle, 'manual', []);
  function takeUp(puzzle: Puzzle) {
    if (saved) begin(() => ({ ...saved.round, puzzle }));
    else showWaiting(puzzle);
    setPlace(linkedPlace);
    if (linkedPlace.view) change(finishNow);
  }
  function play(puzzle: Puzzle) {
    setFailure(undefined);
    setSettingUp(false);
    show(puzzle, settings.startMode, revealsOf(puzzle));
  }
  function search(seed: Seed, options: DealOptions, onFound: (puzzle: Puzzle) => void) {
    setSearching(true);
    solver.ask('randomDeal', seed, options).then(onFound, (error) => {
      setSearching(false);
      setFailure(
        failureOf(error, () => {
          setFailure(undefined);
          search(seed, options, onFound);
        }),
      );
    });
  }

  useLayoutEffect(() => {
    if (linked) takeUp(linked);
    else if (!link.text && link.seed !== undefined) {
      search(link.seed, { large: link.large, difficulty: link.difficulty, solvable: true }, showWaiting);
    }
  }, []);
  useLayoutEffect(() => change((round, now) => withLimit(round, settings.seconds, now)), [settings.seconds]);
  useLayoutEffect(() => saveLarge(large), [large]);
  useLayoutEffect(() => round && saveRound({ round, isOver: isOver(phase), difficulty }), [round, phase, difficulty]);
  useAddress(round?.puzzle, { ...place, view: isOver(phase) ? view : undefined });

  return {
    round,
    phase,
    now,
    view,
    place,
    large,
    difficulty: options.difficulty,
    failure,
    isSearching,
    isSettingUp,
    linkText: link.text,
    setLarge,
    setSettingUp,
    play,
    deal: () => search(freshSeed(), options, play),
    startOrPause: () => change(startOrPause),
    finish: () => change(finishNow),
    restart: () => round && show(round.puzzle, 'instant', []),
    /** The answers stay out of reach until the round is over. */
    open: (next: View) => isOver(phase) && move({ view: next }),
    move,
  };
}

/** A link's difficulty holds until another is chosen in the settings. */
function useLinkedDifficulty(linked: DealOptions['difficulty'], settings: Settings) {
  const chosen = JSON.stringify(dealOptions(settings).difficulty);
  const atFirst = useRef<string | undefined>(chosen);
  if (atFirst.current !== chosen) atFirst.current = undefined;
  return atFirst.current === undefined ? undefined : linked;
}

/** When the deal's animation turns each tile over and lands the target, in milliseconds. */
function revealsOf(puzzle: Puzzle): number[] {
  if (!mayMove()) return [0];
  const [picked, turned, landed] = drawDeal(puzzle).markers.map(({ time }) => time * 1000);
  const { tiles } = puzzle;
  return [...tiles.map((_, i) => picked + ((turned - picked) * (i + 1)) / (tiles.length + 1)), landed].map(Math.round);
}
