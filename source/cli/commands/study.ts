import { formatShape } from '../../engine/board';
import { parseBoard } from '../../notation/read-boards';
import { seedFrom } from '../../engine/random';
import { startRecording } from '../../engine/recording';
import { game2048 } from '../../games/2048';
import { boards } from '../../games/2048/notation';
import { modes, rulesFor } from '../../games/2048/rules';
import { type Invocation, readOptionsFrom, rulesFrom } from '../flags';
import { openScreen } from '../open-screen';
import { warn } from '../output';
import { freshSeedText } from '../player-data';

export function run(invocation: Invocation): Promise<void> {
  const { words, flags, options } = invocation;
  const reading = readOptionsFrom(boards, invocation);
  const board = words.length > 0 ? parseBoard(words.join(' '), boards, reading, warn) : undefined;
  const size = board ? formatShape(board) : options.size;
  // Practice, so that "play from here" has undo and no early end.
  const rules = rulesFrom(
    game2048,
    { ...options, size },
    { ...rulesFor('practice'), twos: modes.standard.twos },
  );
  const recording = startRecording({
    game: game2048,
    rules,
    board,
    seed: seedFrom(freshSeedText()),
    fair: false,
  });
  return openScreen(flags, { scene: 'study', recording, opening: 'edit' });
}
