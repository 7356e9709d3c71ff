import type { Invocation } from './catalogue';
import { findGame } from './find-game';
import { gameJson } from './io/game-json';
import { printJson } from './io/output';
import { openScreen } from './open-screen';

export async function run({ words, flags }: Invocation): Promise<void> {
  const recording = await findGame(words);
  return flags.json
    ? printJson(gameJson(recording))
    : openScreen(flags, () => ({ scene: 'replay', recording }));
}
