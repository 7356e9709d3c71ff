import type { Invocation } from '../catalogue';
import { playWithRules } from '../start-game';

export function run({ flags }: Invocation): Promise<void> {
  return playWithRules({ game: 'speedslide', debug: flags.debug ?? false }, flags);
}
