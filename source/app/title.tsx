import type { ReactElement } from 'react';
import { Page } from '../ui/components/page';
import { easeOut, shareOf } from '../ui/hooks/use-elapsed';
import { useShow } from '../ui/hooks/use-show';
import { Masthead } from './masthead';

const titleMs = 1000;
const travelMs = 280;
const staggerMs = 40;
const kickAt = 640;

/** The letters slide in from the right, and the last one's kick runs back through the word. */
export function Title(): ReactElement {
  const elapsed = useShow(titleMs, { scene: 'menu' });
  const offsetOf = (index: number): { x: number; y: number } => {
    const hop = shareOf(elapsed, kickAt + (8 - index) * 25, 120);
    return {
      x: 12 * (1 - easeOut(shareOf(elapsed + 120, index * staggerMs, travelMs + 120))),
      y: hop > 0 && hop < 1 ? -0.3 : 0,
    };
  };
  return (
    <Page keys={['Any key skips']}>
      <Masthead offsetOf={offsetOf} written={shareOf(elapsed, 500, 400)} />
    </Page>
  );
}
