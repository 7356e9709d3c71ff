import { Box } from 'ink';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { ofVariant, type Summary } from '../../../engine/scores';
import { BigText } from '../../../ui/big-text';
import { useLook } from '../../../ui/look';
import {
  Chip,
  KeyButton,
  Panel,
  panelInset,
  Paragraph,
  Row,
  Toned,
  useWidth,
  wrapWords,
} from '../../../ui/panel';
import type { Result } from '../../../ui/play/screen';
import type { Playing } from '../../../ui/play/use-play';
import { useStage } from '../../../ui/stage';
import { swatchOf } from '../../../ui/theme';
import { formatCount } from '../../../ui/wording';
import type { Review2048 } from '../coach/review';
import { highestTile } from '../tiles';
import { describePlace, nextAim } from './aim';
import { CourseChart } from './course-chart';
import type { Play2048 } from './update';

type Props = Readonly<{ play: Playing<Play2048>; result: Result; rows: number }>;

/** How a game ended, and why. It names no better move, as the last one may still be taken back for a rank. */
export function ResultCard({ play, result, rows }: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const { store } = useStage().services;
  const { model, games, runningTime, isNewBest, rival } = play;
  const { id, recording } = model;
  const { now, rules } = recording.state;
  const review = reviewOf(model);
  // The whole list of games is slow to read, so the card is drawn first.
  const [others, setOthers] = useState<readonly Summary[]>();
  const list = useEffectEvent(() =>
    setOthers(ofVariant(store.all(), recording.setup).filter((other) => other.id !== id)),
  );
  useEffect(() => {
    const timer = setTimeout(() => list());
    return () => clearTimeout(timer);
  }, []);

  const width = useWidth() - panelInset;
  const aim = rival ? result.detail : others ? nextAim(rules, games[0], others) : '';
  const story = review?.story ?? (isSpoken ? '' : 'The coach is going over it…');
  const scoreRows = rows > 26 ? 5 : 3;
  const spare = rows - scoreRows - 4 - wrapWords(story, width).length - wrapWords(aim, width).length;
  const gap = Number(spare >= 7);
  const tile = highestTile(now.board);
  const place = isNewBest ? '★ New best!' : others ? describePlace(games[0], others) : '';
  return (
    <Panel title={result.title} tone={result.tone === 'bad' ? 'accent' : result.tone} height={rows}>
      <BigText text={runningTime ?? formatCount(now.score)} rows={scoreRows} />
      <Row justifyContent="space-between">
        <Toned tone={isNewBest ? 'gold' : undefined} dimColor={!isNewBest} wrap="truncate">
          {place}
        </Toned>
        <Chip swatch={swatchOf(tile, theme)} bold aria-label={`Highest tile ${tile}`}>{` ${tile} `}</Chip>
      </Row>
      <Box flexDirection="column" flexGrow={1} justifyContent="center" rowGap={gap}>
        {review && spare >= 3 && <CourseChart review={review} rows={Math.min(9, spare - 3 * gap)} isSmall />}
        <Paragraph text={story} isQuiet={!review} />
        <Paragraph text={aim} tone="gold" />
      </Box>
      <KeyButton hint={result.next} />
    </Panel>
  );
}

/** The game's own coach made it. */
export function reviewOf({ review }: Play2048): Review2048 | undefined {
  return review as Review2048 | undefined;
}
