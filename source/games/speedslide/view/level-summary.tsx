import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Award, awardsFor, isWithinTarget, levelName, sumOf } from '../level';
import { levelAfter, type SpeedSlideState } from '../reducer';
import { plural } from '../../../ui/wording';
import { BigText } from '../../../ui/components/big-text';
import { Confetti } from '../../../ui/components/confetti';
import { Page } from '../../../ui/components/page';
import { ScoreLabel } from '../../../ui/components/score-label';
import { useElapsed } from '../../../ui/hooks/use-elapsed';
import { useLook } from '../../../ui/look/look';
import { useStage } from '../../../ui/stage';
import type { Prompt } from '../../../ui/play/prompts';
import { eventArt } from './event-art';
import { signed } from './level-panel';

const awardMs = 300;
const width = 34;

export const countUpMs = ({ level }: SpeedSlideState): number => awardMs * awardsFor(level).length + 100;

function describe({ reason, count }: Award): string {
  if (reason === 'solved') return 'Solved';
  return reason === 'spare' ? `${plural(count, 'move')} to spare` : `${eventArt[reason].name} × ${count}`;
}

type Props = Prompt & {
  readonly state: SpeedSlideState;
  readonly isCounting: boolean;
  readonly isNewBest: boolean;
};

export function LevelSummary({ state, isCounting, isNewBest, ...prompt }: Props): ReactElement {
  const { size } = useStage();
  const { theme } = useLook();
  const { level, total } = state;
  const awards = awardsFor(level);
  const counted = Math.floor(useElapsed(isCounting || undefined, countUpMs(state)) / awardMs);
  const next = levelAfter(level);
  const isRoomy = size.rows >= 22;
  const isWon = isWithinTarget(level);

  return (
    <Page {...prompt}>
      {isRoomy && isWon && <Confetti columns={44} rows={2} />}
      {isRoomy && (
        <BigText
          text="Solved"
          columns={size.columns}
          rows={size.rows >= 32 ? 5 : 3}
          tone={isWon ? 'good' : 'gold'}
        />
      )}
      <Box flexDirection="column" marginY={Number(isRoomy)} alignItems="center">
        <Text
          bold
        >{`Level ${levelName(level)}: ${plural(level.attempt.moves, 'move')}, target ${level.target}`}</Text>
      </Box>
      {awards.map((award, index) => (
        <Text key={award.reason} color={award.points < 0 ? theme.tones.bad : undefined}>
          {index < counted
            ? `${describe(award)} ${signed(award.points).padStart(width - describe(award).length - 1)}`
            : ' '}
        </Text>
      ))}
      <ScoreLabel
        label="Total"
        value={total - sumOf(awards.slice(counted))}
        isRecord={isNewBest}
        isCompact={!isRoomy}
      />
      <Text color={theme.tones[isWon ? 'good' : 'gold']}>
        {`${next.side > level.side ? 'Promoted to' : 'Next:'} level ${levelName(next)}, ${next.side}×${next.side}`}
      </Text>
    </Page>
  );
}
