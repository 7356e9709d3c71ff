import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { attemptsAt, type DailyGame, dailyGames, dateOf, streakOf } from '../engine/scores/daily';
import type { Summary } from '../engine/scores/summary';
import { formatScore, gameTitles } from '../ui/wording';
import { BigText } from '../ui/components/big-text';
import { Menu } from '../ui/components/menu';
import { Page } from '../ui/components/page';
import { useList } from '../ui/hooks/use-list';
import type { Services } from '../ui/services';
import { useStage } from '../ui/stage';

type Today = {
  readonly date: string;
  readonly streak: number;
  readonly firstAttempts: readonly (Summary | undefined)[];
};

function readToday({ games, now }: Services): Today {
  const all = games.all();
  const date = dateOf(now());
  const firstOf = (game: DailyGame): Summary | undefined => {
    const attempts = attemptsAt(all, game, date);
    return attempts.find(({ ranked }) => ranked) ?? attempts.at(-1);
  };
  return { date, streak: streakOf(all, now()), firstAttempts: dailyGames.map(firstOf) };
}

function describe(attempt: Summary | undefined): string {
  if (!attempt) return 'not played yet';
  if (attempt.status === 'playing') return 'under way';
  return attempt.abandoned ? 'given up' : `done: ${formatScore(attempt)}`;
}

function describeRanking(attempt: Summary | undefined): string {
  if (attempt && !attempt.ranked) return 'Unranked, as is any other attempt.';
  return !attempt || attempt.status === 'playing'
    ? 'Your first attempt is the ranked one.'
    : 'Another attempt is unranked.';
}

export function Daily(): ReactElement {
  const { services, size } = useStage();
  const [{ date, streak, firstAttempts }] = useState(() => readToday(services));
  const cursor = useList(dailyGames.map((game) => ({ scene: 'daily-game', game })));

  useEffect(() => {
    for (const attempt of firstAttempts)
      if (attempt && attempt.status !== 'playing' && !attempt.abandoned) services.farewell.share(attempt);
  }, [firstAttempts, services]);

  return (
    <Page
      title={`Daily · ${date}`}
      status={{ text: describeRanking(firstAttempts[cursor]), isQuiet: true }}
      keys={['↑↓ choose', 'Enter play', 'Esc back']}
    >
      <BigText
        text={String(streak)}
        columns={36}
        rows={size.rows >= 18 ? 5 : 3}
        tone={streak > 0 ? 'gold' : 'accent'}
      />
      <Box marginBottom={1} marginTop={Number(size.rows >= 18)}>
        <Text>
          {streak === 0 ? 'Finish either game to start a streak' : `day${streak === 1 ? '' : 's'} in a row`}
        </Text>
      </Box>
      <Menu
        items={[0, 1]}
        labelOf={(index) =>
          gameTitles[dailyGames[index]].padEnd(10) + describe(firstAttempts[index]).padStart(16)
        }
        cursor={cursor}
        width={31}
      />
    </Page>
  );
}
