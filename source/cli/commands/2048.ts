import { rules2048 } from '../../games/2048/rules';
import type { Invocation } from '../catalogue';
import { boardFrom, playWithRules } from '../start-game';

export function run({ flags }: Invocation): Promise<void> {
  const { board, size } = boardFrom(flags, '2048');
  return playWithRules(rules2048(flags.mode ?? 'standard', size, flags.difficulty), flags, board);
}
