import type { Invocation } from '../flags';
import { openScreen } from '../open-screen';

export function run({ flags }: Invocation): Promise<void> {
  return openScreen(flags, { scene: 'title' });
}
