import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Summary } from '../engine/scores';
import type { Point } from '../terminal/keys';
import { easeOut, shareOf } from '../ui/animation';
import { Logo } from '../ui/logo';
import { Centred, Page, skipPrompt, useRoom } from '../ui/page';
import { type Fact, Facts, Panel } from '../ui/panel';
import { useAnimatedScene } from '../ui/scene';
import { describeGame, describeOutcome, formatResult } from '../ui/wording';

// The first scene and the last.

const titleMs = 1000;
const goodbyeMs = 900;
const tagline = '2048 and sliding puzzles, with a coach';

const hop = (share: number): number => (share > 0 && share < 1 ? -0.3 : 0);

/** The letters slide in from the right, and the last one's kick runs back through the word. */
export function Title(): ReactElement {
  const room = useRoom();
  const elapsed = useAnimatedScene(titleMs, { scene: 'menu' });
  const offsetOf = (index: number): Point => ({
    x: 12 * (1 - easeOut(shareOf(elapsed + 120, index * 40, 400))),
    y: hop(shareOf(elapsed, 640 + (8 - index) * 25, 120)),
  });
  return (
    <Page {...skipPrompt}>
      <Centred gap={1}>
        <Logo word="Slidekick" room={room} offsetOf={offsetOf} />
        <Text dimColor>
          {tagline.slice(0, shareOf(elapsed, 400, 400) * tagline.length).padEnd(tagline.length)}
        </Text>
      </Centred>
    </Page>
  );
}

/** The sitting's games, under letters that wave and then slide away. */
export function Goodbye({ games }: { readonly games: readonly Summary[] }): ReactElement {
  const room = useRoom();
  const elapsed = useAnimatedScene(goodbyeMs, { scene: 'exit' });
  const offsetOf = (index: number): Point => ({
    x: -10 * shareOf(elapsed, 660 + index * 15, 150) ** 2,
    y: hop(shareOf(elapsed, 100 + index * 50, 140)),
  });
  const width = Math.min(55, room.columns);
  const resultOf = (game: Summary): string =>
    formatResult(game) + (width > 50 ? describeOutcome(game).padStart(12) : '');
  const facts = games
    .slice(0, room.rows >= 16 ? 6 : 2)
    .map((game): Fact => [describeGame(game), resultOf(game)]);
  return (
    <Page {...skipPrompt}>
      <Centred gap={1}>
        <Logo word="Goodbye" room={{ ...room, rows: room.rows / 3 }} offsetOf={offsetOf} />
        {facts.length > 0 && (
          <Panel title="This break" width={width}>
            <Facts facts={facts} />
          </Panel>
        )}
        <Text dimColor>{facts.length > 0 && 'It is all saved. '}See you next break.</Text>
      </Centred>
    </Page>
  );
}
