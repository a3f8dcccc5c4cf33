import { describe, expect, test } from 'vitest';
import { parseLink } from '../../src/site/pages/classroom/link.ts';
import {
  beginRound,
  deadlineOf,
  finishNow,
  formatSeconds,
  phaseOf,
  secondsShown,
  secondsToStart,
  soundBetween,
  startOrPause,
  withLimit,
} from '../../src/site/pages/classroom/round.ts';

const PUZZLE = { tiles: [75, 3, 9], target: 702 };
/** Dealt at 1,000; the target lands at 3,000. */
const dealt = (startMode, seconds = 30) => beginRound(PUZZLE, { seconds, startMode }, [500, 600, 700, 2000], 1000);

describe('a round', () => {
  test.each([
    ['instant', { 2999: 'dealing', 3000: 'running', 32999: 'running', 33000: 'time-up' }],
    ['review', { 2999: 'dealing', 3000: 'review', 7999: 'review', 8000: 'running', 38000: 'time-up' }],
    ['count-in', { 3000: 'count-in', 5999: 'count-in', 6000: 'running', 35999: 'running', 36000: 'time-up' }],
    ['manual', { 2999: 'dealing', 3000: 'waiting', 9999999: 'waiting' }],
  ])('under %s follows from the time alone', (mode, phases) => {
    for (const [now, phase] of Object.entries(phases)) expect(phaseOf(dealt(mode), Number(now)), now).toBe(phase);
  });

  test('counts in with 3, 2, 1', () => {
    expect([3000, 3999, 4000, 5999].map((now) => secondsToStart(dealt('count-in'), now))).toEqual([3, 3, 2, 1]);
  });

  test.each([1200, 4000])('started at %i, skips the rest of the wait and has its whole time', (now) => {
    const round = startOrPause(dealt('review'), now);
    expect(phaseOf(round, now)).toBe('running');
    expect(deadlineOf(round.clock)).toBe(now + 30_000);
  });

  test('loses nothing in a pause, not even part of a second', () => {
    const paused = startOrPause(dealt('instant'), 13_400);
    expect([phaseOf(paused, 500_000), secondsShown(paused.clock, 500_000)]).toEqual(['paused', 20]);
    expect(deadlineOf(startOrPause(paused, 500_000).clock)).toBe(519_600);
  });

  test('once over, stays as it ended', () => {
    const finished = finishNow(dealt('instant'), 15_000);
    expect([phaseOf(finished, 99_000), secondsShown(finished.clock, 99_000)]).toEqual(['finished', 18]);
    expect(startOrPause(finished, 16_000)).toBe(finished);
    expect(phaseOf(finishNow(dealt('instant'), 40_000), 40_000)).toBe('time-up');
    expect(phaseOf(startOrPause(dealt('instant'), 40_000), 40_000)).toBe('time-up');
  });

  test('takes a new limit only before its clock starts', () => {
    expect(deadlineOf(withLimit(dealt('review'), 60, 7999).clock)).toBe(68_000);
    expect(deadlineOf(withLimit(dealt('review'), 60, 8000).clock)).toBe(38_000);
    expect(withLimit(dealt('manual'), null, 99_000).clock.limit).toBe(null);
  });
});

describe('the clock', () => {
  test('shows 0 only when the time is up, and never less', () => {
    const { clock } = dealt('instant');
    const shown = [0, 3999, 4000, 32_999, 33_000, 1e9].map((now) => secondsShown(clock, now));
    expect(shown).toEqual([30, 30, 29, 1, 0, 0]);
  });

  test('counts up when there is no limit', () => {
    const round = dealt('instant', null);
    expect([phaseOf(round, 1e9), secondsShown(round.clock, 98_999)]).toEqual(['running', 95]);
  });

  test('shows minutes from 60 seconds up', () => {
    expect([0, 59, 60, 65, 3600].map(formatSeconds)).toEqual(['0', '59', '1:00', '1:05', '60:00']);
  });
});

describe('sounds', () => {
  function heard(round, beat) {
    const sounds = [];
    for (let now = 1000; now < 60_000; now += beat) {
      const sound = soundBetween(round, now, now + beat);
      if (sound) sounds.push(`${sound} ${now + beat}`);
    }
    return sounds;
  }

  test('mark the reveals, the count-in, the start, the last ten seconds and the end', () => {
    expect(heard(dealt('count-in'), 100)).toEqual([
      ...[1500, 1600, 1700, 3000].map((time) => `reveal ${time}`),
      ...[4, 5, 6, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35].map((second) => `tick ${second}000`),
      'time-up 36000',
    ]);
  });

  test('do not pile up while a tab sleeps', () => {
    expect(heard(dealt('review'), 50_000)).toEqual(['time-up 51000']);
  });

  test('stop in a pause and after finishing', () => {
    expect(heard(finishNow(dealt('instant'), 30_000), 100)).toEqual([]);
    expect(soundBetween(startOrPause(dealt('instant'), 30_000), 30_000, 90_000)).toBeUndefined();
  });
});

describe('a link', () => {
  const parse = (text) => parseLink(new URLSearchParams(text));

  test('gives a seed with a level or a range', () => {
    expect(parse('seed=9B&large=0&difficulty=hard')).toEqual({ seed: '9B', large: 0, difficulty: 'hard' });
    expect(parse('difficulty=200-300').difficulty).toEqual({ min: 200, max: 300 });
  });

  test.each([
    ['large=7', '"large" must be a whole number from 0 to 4'],
    ['difficulty=300-200', 'The lowest target, 300, is above the highest, 200.'],
    ['difficulty=tough', 'tough'],
    ['lagre=2', 'There is no key "lagre". Did you mean "large"?'],
  ])('with %s says what is wrong, keeps the tiles and deals no other puzzle', (damage, message) => {
    const { fault, text, seed } = parse(`tiles=1+x&seed=4&${damage}`);
    expect(fault).toContain(message);
    expect([text, seed]).toEqual([{ tiles: '1 x', target: '' }, undefined]);
  });
});
