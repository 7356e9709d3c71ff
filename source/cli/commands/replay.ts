import type { Invocation } from '../catalogue';
import { findGame } from '../find-game';
import { gameJson } from '../game-json';
import { printJson } from '../output';
import { openScreen } from '../open-screen';

export async function run({ words, flags }: Invocation): Promise<void> {
  const recording = await findGame(words);
  return flags.json
    ? printJson(gameJson(recording))
    : openScreen(flags, () => ({ scene: 'replay', recording }));
}
