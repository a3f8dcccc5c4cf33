/** Gold is for a win and silver for a tie, in every palette. `ink` is read on `face`. */
export const GOLD = { ink: '#33200a', edge: '#7a4b00', face: '#ffc928', shine: '#fff0a8' };
export const SILVER = { ink: '#1f2733', edge: '#4b5563', face: '#c3cad4', shine: '#f1f4f8' };

export type Metal = typeof GOLD;
