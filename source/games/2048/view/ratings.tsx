import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Direction, directions } from '../../../engine/board';
import { gradeTones } from '../../../ui/guidance';
import { nameMove } from '../../../ui/keymap';
import { useLook } from '../../../ui/look';
import { joinParts } from '../../../ui/page';
import { Bar, Panel, panelInset, Paragraph, Toned, useWidth, wrapWords } from '../../../ui/panel';
import { gradeMove, percentOf, type Ratings, titleOf } from '../coach/grades';

/** `built` is the share that is ready of the tables which will make the ratings exact. */
type Props = Readonly<{ ratings?: Ratings; built?: number; height: number }>;

/** The coach's panel for one position: the four moves with their chances, and as many reasons as fit, in the same order. */
export function RatingsPanel({ ratings, built, height }: Props): ReactElement {
  const { isSpoken } = useLook();
  const inside = useWidth() - panelInset;
  if (!ratings)
    return (
      <Panel title="Coach" tone="good" height={height}>
        <Text>Thinking…</Text>
      </Panel>
    );
  const { moves, measure } = ratings;
  // That moves are equal is said only once.
  const reasons = moves
    .map(({ reason }) => reason)
    .filter((reason, _, [first]) => !(first.includes('about equal') && reason.includes('about as good')));
  const linesOf = (count: number): number =>
    reasons.slice(0, count).flatMap((text) => wrapWords(text, inside)).length;
  const shown = reasons.filter((_, index) => isSpoken || index === 0 || linesOf(index + 1) <= height - 6);
  const blocked = directions.filter((each) => !moves.some(({ move }) => move === each));
  const name = (move: Direction): string => nameMove(move, isSpoken).padEnd(8);
  // A rising count would never let a screen reader finish a sentence.
  const solving = built !== undefined && !isSpoken && `solving ${Math.floor(100 * built)}%`;
  return (
    <Panel title={joinParts(titleOf(measure), solving)} tone="good" height={height}>
      {moves.map(({ move, chance }, index) => {
        const tone = gradeTones[gradeMove(ratings, move) ?? 'good'];
        return (
          <Text key={move}>
            <Text bold={index === 0} dimColor={index > 0}>
              {name(move)}
            </Text>
            <Bar share={chance} width={inside - 13} tone={tone} />
            <Toned tone={tone}>{`${percentOf(chance)}%`.padStart(5)}</Toned>
          </Text>
        );
      })}
      {blocked.map((move) => (
        <Text key={move} dimColor>{`${name(move)}blocked`}</Text>
      ))}
      <Box flexDirection="column" marginTop={Number(linesOf(shown.length) < height - 6)}>
        {shown.map((reason, index) => (
          <Paragraph key={reason} text={reason} isQuiet={index > 0} />
        ))}
      </Box>
    </Panel>
  );
}
