import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Mistake } from '../../cli/coach/review';
import { directionNames, sideOf } from '../../engine/board';
import { standingOf } from '../../games/index';
import { timelineOf } from '../../engine/timeline';
import { levelName } from '../../games/speedslide/level';
import { describeRules } from '../../ui/wording';
import { Gauge } from '../../ui/components/gauge';
import { Page } from '../../ui/components/page';
import { Showcase } from '../../ui/components/showcase';
import { StateBoard } from '../../ui/components/state-board';
import { type Leaving, useScene } from '../../ui/hooks/use-scene';
import { fitBoard, fits, type Geometry } from '../../ui/look/geometry';
import { useLook } from '../../ui/look/look';
import { moveCursor } from '../../ui/menu-keys';
import { backKey, type StudyRoute, wayOut } from '../../ui/routes';
import { useStage } from '../../ui/stage';
import { useReview } from './use-review';
import { Verdict } from './verdict';

export function Review({ route }: { readonly route: StudyRoute }): ReactElement {
  const { size } = useStage();
  const { recording, back } = route;
  const [timeline] = useState(() => timelineOf(recording));
  const { tileStyle } = useLook();
  const { review, progress, isUnranking } = useReview(recording);
  const mistakes = review?.mistakes ?? [];
  const [{ cursor }] = useScene<Leaving & { cursor: number }>(
    (model, { key }) => {
      const mistake = mistakes.at(model.cursor);
      if (mistake && ['r', 'enter'].includes(key.name)) {
        return { ...model, leave: { scene: 'branch', from: timeline.at(mistake.step), of: recording } };
      }
      const leave = key.name === 'p' ? { ...route, scene: 'replay' as const } : wayOut(key, back);
      return { cursor: moveCursor(model.cursor, mistakes.length, key), leave };
    },
    () => ({ cursor: 0 }),
  );

  const warning = isUnranking
    ? { text: 'This review has unranked the game.', tone: 'accent' as const }
    : undefined;
  if (!review) {
    return (
      <Page title="Review" status={warning} keys={['Esc cancel']}>
        <Box flexDirection="column" alignItems="center" rowGap={1}>
          <Text>The coach is going over the game…</Text>
          <Gauge share={progress} width={34} />
        </Box>
      </Page>
    );
  }

  if (review.moves === 0) {
    return (
      <Page title="Review" keys={[backKey(route), 'q quit']}>
        <Text>No moves to review.</Text>
      </Page>
    );
  }

  const mistake = mistakes.at(cursor);
  const { state } = mistake ? timeline.at(mistake.step) : recording;
  const side = sideOf(standingOf(state).board);
  const board = (geometry: Geometry): ReactElement => (
    <StateBoard state={state} geometry={geometry} pointer={mistake?.best} />
  );
  const keys = [...(mistake ? ['↑↓ mistake', 'r retry'] : []), backKey(route), 'p replay', 'q quit'];

  if (!fits({ columns: 80, rows: 22 }, size)) {
    const geometry = fitBoard(side, { columns: size.columns, rows: size.rows - 3 }, tileStyle);
    const text =
      mistake &&
      `Move ${mistake.number}: ${directionNames[mistake.best]}, not ${directionNames[mistake.played]}`;
    return (
      <Page status={text ? { text } : warning} keys={keys}>
        <Text
          bold
        >{`Accuracy ${Math.round(review.accuracy)}% · ${mistake ? `mistake ${cursor + 1} of ${mistakes.length}` : 'no big mistake'}`}</Text>
        {geometry && board(geometry)}
      </Page>
    );
  }

  const width = side === 8 ? 30 : Math.min(50, Math.max(34, size.columns - 70));
  const level = mistake && state.game === 'speedslide' ? ` level ${levelName(state.level)}` : '';
  return (
    <Page
      title={`Review · ${describeRules(recording.setup.rules)}${level}${isUnranking ? ' · now unranked' : ''}`}
      status={mistake ? { text: describe(mistake, review.fewest !== undefined) } : warning}
      keys={keys}
    >
      <Showcase side={side} width={width} isEssential picture={board}>
        <Verdict review={review} cursor={cursor} columns={width} rows={Math.min(30, size.rows - 5)} />
      </Showcase>
    </Page>
  );
}

function describe({ number, played, best, cost, exact }: Mistake, isPuzzle: boolean): string {
  const price = isPuzzle
    ? `wasted ${exact ? '' : 'about '}${cost} moves`
    : `cost ${Math.round(cost)} points of safety`;
  return `Move ${number}: ${directionNames[played]} ${price}; ${directionNames[best]} was better.`;
}
