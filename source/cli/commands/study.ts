import { formatShape } from '../../engine/board';
import { readBoard } from '../../notation/read-boards';
import { seedFrom } from '../../engine/random';
import { startRecording } from '../../engine/recording';
import { game2048 } from '../../games/2048';
import { boards } from '../../games/2048/notation';
import { modes, rulesFor } from '../../games/2048/rules';
import { uniqueName } from '../../storage/files';
import { type Invocation, readOptionsFrom, rulesFrom } from '../flags';
import { openScreen } from '../open-screen';
import { warn } from '../output';

export function run(invocation: Invocation): Promise<void> {
  const { words, flags, options } = invocation;
  const reading = readOptionsFrom(boards, invocation);
  const given = words.length > 0 ? readBoard(words.join(' '), boards, reading) : undefined;
  if (given?.warning) warn(given.warning);
  const board = given?.board;
  const size = board ? formatShape(board) : options.size;
  // Practice, so that "play from here" has undo and no early end.
  const defaults = { ...rulesFor('practice'), twos: given?.twos ?? modes.standard.twos };
  const seed = seedFrom(uniqueName());
  const rules = rulesFrom(game2048, { ...options, size }, defaults);
  const recording = startRecording({ game: game2048, rules, board, seed, fair: false });
  return openScreen(flags, { scene: 'study', recording, opening: 'edit' });
}
