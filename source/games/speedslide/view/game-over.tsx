import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Summary } from '../../../engine/scores/summary';
import { levelName } from '../level';
import type { SpeedSlideState } from '../reducer';
import { describeBest, plural } from '../../../ui/wording';
import { BigText } from '../../../ui/components/big-text';
import { Confetti } from '../../../ui/components/confetti';
import { Page } from '../../../ui/components/page';
import { ScoreLabel } from '../../../ui/components/score-label';
import { useLook } from '../../../ui/look/look';
import { useStage } from '../../../ui/stage';
import { resultKeys } from '../../../ui/play/prompts';

type Props = {
  readonly state: SpeedSlideState;
  readonly best?: Summary;
  readonly isNewBest: boolean;
  readonly isRanked: boolean;
};

export function GameOver({ state, best, isNewBest, isRanked }: Props): ReactElement {
  const { size } = useStage();
  const { theme } = useLook();
  const { level, total, moves } = state;
  const isRoomy = size.rows >= 20;
  const cause = level.attempt.moves >= level.max ? 'Out of moves' : 'Given up';
  return (
    <Page status={{ text: 'Game Over', tone: 'bad', isBanner: true }} keys={resultKeys}>
      {isRoomy && isNewBest && <Confetti columns={44} rows={2} />}
      <BigText text="Game Over" columns={size.columns} rows={isRoomy ? 5 : 3} tone="bad" />
      <Box marginY={Number(isRoomy)}>
        <Text wrap="truncate">{`${cause} on level ${levelName(level)} · ${plural(moves, 'move')}`}</Text>
      </Box>
      <ScoreLabel label="Total" value={total} isRecord={isNewBest} isCompact={!isRoomy} />
      {isNewBest ? (
        <Text bold color={theme.tones.gold}>
          ★ New best run!
        </Text>
      ) : (
        <Text dimColor>
          {[best && `Best run: ${describeBest(best)}`, !isRanked && 'Unranked'].filter(Boolean).join(' · ')}
        </Text>
      )}
    </Page>
  );
}
