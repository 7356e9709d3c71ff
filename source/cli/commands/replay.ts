import { findGame } from '../find-game';
import type { Invocation } from '../flags';
import { gameJson } from '../game-json';
import { openScreen } from '../open-screen';
import { printJson } from '../output';

export async function run({ words, flags }: Invocation): Promise<void> {
  const recording = await findGame(words);
  return flags.json
    ? printJson(gameJson(recording))
    : openScreen(flags, { scene: 'study', recording, opening: 'replay' });
}
