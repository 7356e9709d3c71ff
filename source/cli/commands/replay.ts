import { studyGames } from '../find-game';
import type { Invocation } from '../flags';
import { gameJson } from '../game-json';
import { printJson } from '../output';

export async function run(invocation: Invocation): Promise<void> {
  return studyGames(invocation, 'replay', (recording) => printJson(gameJson(recording)));
}
