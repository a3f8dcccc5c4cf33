import type { PlayedRound } from '../../collections/versus.ts';
import { type Winner, winnerOf } from './match.ts';

export const SIDE_NAMES = { player: 'You', rachel: 'Rachel' };

export const HEADLINES: Record<Winner, string> = {
  player: 'You win the round',
  rachel: 'Rachel wins the round',
  both: 'A draw: you both score',
  neither: 'Nobody is near enough to score',
};

export function nearness(value: number, target: number): string {
  return value === target ? 'on target' : `${Math.abs(value - target).toLocaleString('en')} away`;
}

/** What Rachel says when a round is over. */
export function remarkOn(round: PlayedRound): string {
  const { player, rachel, target } = round;
  const reach = rachel.value === target ? '' : ` These tiles cannot make ${target}.`;
  const winner = winnerOf(round);
  if (winner === 'player') return 'You came nearer than I did. Well played!';
  if (winner === 'both') return `Well played! Nobody could have come nearer.${reach}`;
  if (winner === 'neither') return `A hard one: nothing comes within 10 of ${target}.`;
  if (player.value === null) return `Here is one way to ${rachel.value}.${reach}`;
  return `${Math.abs(player.value - target) <= 10 ? 'So close!' : 'Good try!'} I made ${rachel.value}.${reach}`;
}

export function resultInWords(round: PlayedRound): string {
  const { player, rachel } = round;
  const yours = player.value === null ? 'You passed' : `You made ${player.value} for ${player.points} points`;
  return `${HEADLINES[winnerOf(round)]}. ${yours}. Rachel made ${rachel.value} for ${rachel.points} points.`;
}
