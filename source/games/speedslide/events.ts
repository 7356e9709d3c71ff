import type { Roll } from '../../engine/random';

export const eventNames = ['spell', 'coin', 'angel', 'mouse', 'curse'] as const;
export type EventName = (typeof eventNames)[number];

export const eventPoints: Record<EventName, number> = {
  spell: 0,
  coin: 100,
  angel: 500,
  mouse: -100,
  curse: -300,
};

const drawPercent = 30;

export function drawEvent(side: number, roll: Roll): EventName | undefined {
  if (roll(100) >= drawPercent) return undefined;
  // The weights are multiplied by side + 1 to make them whole. What is left over is "nothing".
  const weights: Record<EventName, number> = {
    spell: 5 * (side + 1),
    coin: 16 * side,
    angel: 4 * side,
    mouse: 16,
    curse: 4,
  };
  let ticket = roll(100 * (side + 1));
  return eventNames.find((name) => (ticket -= weights[name]) < 0);
}
