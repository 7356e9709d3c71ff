import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Direction, directions } from '../../../engine/board';
import { nameMove } from '../../../ui/keymap';
import { useLook } from '../../../ui/look';
import { Bar, Panel, panelInset, Paragraph, wrapWords } from '../../../ui/panel';
import type { Tone } from '../../../ui/theme';
import type { Ratings } from '../coach/grades';

type Props = {
  /** The best move, which is known before the ratings are. */
  readonly best?: Direction;
  readonly ratings?: Ratings;
  /** The share that is built of the tables which will make the ratings exact. */
  readonly built?: number;
  readonly width: number;
  readonly height: number;
};

export function safetyTone(safety: number): Tone {
  return safety >= 75 ? 'good' : safety >= 45 ? 'gold' : 'bad';
}

/** The coach's panel for one position: the four moves with their safety, and as many reasons as fit. */
export function RatingsPanel({ best, ratings, built, width, height }: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const inside = width - panelInset;
  const moves = ratings?.moves ?? [];
  const blocked = ratings ? directions.filter((each) => !moves.some(({ move }) => move === each)) : [];
  // After the best move's reason, the worst move's teaches most. That moves are equal is said only once.
  const reasons = [...moves.slice(0, 1), ...moves.slice(1).reverse()]
    .map(({ reason }) => reason)
    .filter(
      (reason, index, [first]) =>
        index === 0 || !(first.includes('about equal') && reason.includes('about as good')),
    );
  const linesOf = (count: number): number =>
    reasons.slice(0, count).flatMap((text) => wrapWords(text, inside)).length;
  const shown = reasons.filter((_, index) => isSpoken || index === 0 || linesOf(index + 1) <= height - 6);
  const name = (move: Direction): string => nameMove(move, isSpoken).padEnd(8);
  // A rising count would never let a screen reader finish a sentence.
  const estimate =
    !ratings || built === undefined || isSpoken ? 'safety' : `solving, ${Math.floor(100 * built)}%`;
  return (
    <Panel
      title={ratings?.goal ? `Exact odds of ${ratings.goal}` : `Coach: ${estimate}`}
      tone="good"
      height={height}
    >
      {!ratings && <Text bold={best !== undefined}>{best ? name(best) : 'Thinking…'}</Text>}
      {moves.map(({ move, safety }, index) => (
        <Text key={move}>
          <Text bold={index === 0} dimColor={index > 0}>
            {name(move)}
          </Text>
          <Bar share={safety / 100} width={inside - 13} tone={safetyTone(safety)} />
          <Text color={theme.tones[safetyTone(safety)]}>{`${Math.round(safety)}%`.padStart(5)}</Text>
        </Text>
      ))}
      {blocked.map((move) => (
        <Text key={move} dimColor>{`${name(move)}blocked`}</Text>
      ))}
      <Box flexDirection="column" marginTop={Number(linesOf(shown.length) < height - 6)}>
        {shown.map((reason, index) => (
          <Paragraph key={reason} text={reason} width={inside} isQuiet={index > 0} />
        ))}
      </Box>
    </Panel>
  );
}
