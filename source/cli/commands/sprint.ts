import type { Invocation } from '../catalogue';
import { boardFrom, playWithRules } from '../start-game';

export function run({ flags }: Invocation): Promise<void> {
  const { board, size } = boardFrom(flags, 'puzzle');
  return playWithRules({ game: 'sprint', size }, flags, board);
}
