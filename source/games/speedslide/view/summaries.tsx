import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useElapsed } from '../../../ui/animation';
import { BigText } from '../../../ui/big-text';
import { clamp } from '../../../ui/input';
import { useLook } from '../../../ui/look';
import { Centred, exitKeys, joinParts, Page, type Prompt, useRoom } from '../../../ui/page';
import { Button, type Fact, Facts, Panel, panelInset, Row } from '../../../ui/panel';
import { describeDuel } from '../../../ui/play/rival';
import type { Playing } from '../../../ui/play/use-play';
import { ScoreLabel } from '../../../ui/score-label';
import { useStage } from '../../../ui/stage';
import { type Column, spellOut, tabulate } from '../../../ui/table';
import type { Tone } from '../../../ui/theme';
import { formatCount, formatGain, formatResult, plural } from '../../../ui/wording';
import { type Award, awardsFor, isWithinTarget, levelName, sumOf } from '../level';
import { type Cleared, hasJustClearedAll, levelAfter, type State } from '../rules';
import { eventArt } from './event-art';
import { LevelMap, title } from './interludes';
import type { PlaySpeedSlide } from './update';

const awardMs = 300;
const totalWidth = 32;
/** With this much room, Game Over shows the map as well. */
const tallRows = 32;

export const countUpMs = ({ level }: State): number => awardMs * awardsFor(level).length + 100;

function describe({ reason, count }: Award): string {
  if (reason === 'solved') return 'Solved';
  return reason === 'spare' ? `${plural(count, 'move')} to spare` : `${eventArt[reason].name} × ${count}`;
}

type Props = { readonly play: Playing<PlaySpeedSlide> };

export function LevelSummary({ play, ...prompt }: Props & Prompt): ReactElement {
  const { state } = play.model.recording;
  const { level } = state;
  const awards = awardsFor(level);
  const isCounting = play.model.interludes.length > 0;
  const counted = Math.floor(useElapsed(isCounting || undefined, countUpMs(state)) / awardMs);
  const next = levelAfter(level);
  const facts = awards
    .slice(0, counted)
    .map((award): Fact => [describe(award), formatGain(award.points), award.points < 0 ? 'bad' : 'good']);
  const promotion = next.side > level.side ? 'Promoted to' : 'Next:';
  const news = hasJustClearedAll(state) ? 'Champion! The run goes on at' : promotion;
  return (
    <Sheet
      play={play}
      heading={`Level ${levelName(level)}: ${plural(level.attempt.moves, 'move')}, target ${level.target}`}
      tone={isWithinTarget(level) ? 'good' : 'gold'}
      total={sumOf(state.cleared) - sumOf(awards.slice(counted))}
      status={{ text: `${news} level ${levelName(next)}, ${next.side}×${next.side}`, tone: 'good' }}
      {...prompt}
      rows={8}
      below={<LevelMap state={state} side={next.side} />}
    >
      {(width) => <Facts width={width} facts={facts} />}
    </Sheet>
  );
}

const recapColumns: Column<Omit<Cleared, 'points'> & { readonly points?: number }>[] = [
  { title: 'Level', width: -5, text: levelName },
  { title: 'Moves', width: 7, text: ({ moves }) => formatCount(moves) },
  { title: 'Target', width: 8, text: ({ target }) => formatCount(target) },
  {
    title: 'Points',
    width: 13,
    text: ({ points }) => (points === undefined ? 'unsolved' : formatCount(points)),
  },
];

/** The run, level by level. */
export function GameOver({ play }: Props): ReactElement {
  const { isSpoken } = useLook();
  const { keymap } = useStage();
  const room = useRoom();
  const { state } = play.model.recording;
  const { level, cleared, moves } = state;
  const { rival, model } = play;
  const news = model.message ?? (rival && describeDuel(model.recording, rival));
  const cause = level.attempt.moves >= level.max ? 'Out of moves' : 'Given up';
  const levels = [...cleared, { ...level, moves: level.attempt.moves }];
  return (
    <Sheet
      play={play}
      heading={`${cause} on level ${levelName(level)}`}
      total={sumOf(cleared)}
      keys={[rival && 'Enter head to head', 'v review', 'n new game', 'c share', ...exitKeys(play.model)]}
      {...(news && { status: { text: news, tone: 'accent' } })}
      rows={clamp(levels.length + 3, 8, 13)}
      above={
        <>
          <BigText text="Game Over" columns={room.columns} tone="bad" />
          {room.rows >= tallRows && !isSpoken && <LevelMap state={state} side={level.side} />}
        </>
      }
      below={moves > 0 && <Button label={`${keymap.show('v')}  review your ${plural(moves, 'move')}`} />}
    >
      {(_, rows) => {
        const shown = levels.slice(1 - rows);
        const [titles, ...lines] = tabulate(recapColumns, shown);
        return isSpoken ? (
          <Text>{levels.map((each) => spellOut(recapColumns, each)).join('\n')}</Text>
        ) : (
          <>
            <Text dimColor>{titles}</Text>
            <Text>{lines.join('\n')}</Text>
          </>
        );
      }}
    </Sheet>
  );
}

type SheetProps = Props &
  Prompt & {
    readonly heading: string;
    readonly tone?: Tone;
    readonly total: number;
    /** The height of the two panels. */
    readonly rows: number;
    readonly above?: ReactNode;
    readonly below?: ReactNode;
    readonly children: (width: number, rows: number) => ReactNode;
  };

/** A page of figures beside the run's total. */
function Sheet(props: SheetProps): ReactElement {
  const { play, heading, tone, total, rows, above, below, children, ...prompt } = props;
  const { theme } = useLook();
  const room = useRoom();
  const { ranked, state } = play.model.recording;
  const isOver = state.phase === 'over';
  const best = play.isNewBest ? '★ New best run!' : `Best run ${formatResult(play.best)}`;
  if (room.columns < 76 || room.rows < 20) {
    return (
      <Page
        title={isOver ? 'Game Over' : title}
        note={`Total ${formatCount(total)}`}
        status={{ text: joinParts(best, !ranked && 'Unranked'), isQuiet: true }}
        {...prompt}
      >
        <Panel title={heading} tone={tone} height={room.rows}>
          {children(room.columns - panelInset, room.rows - 2)}
        </Panel>
      </Page>
    );
  }
  return (
    <Page
      title={title}
      subtitle={ranked ? '' : 'unranked'}
      {...prompt}
      room={{ columns: 72, rows: isOver && room.rows >= tallRows ? tallRows : 20 }}
    >
      <Centred gap={Number(isOver)}>
        {above}
        <Row>
          <Panel title={heading} tone={tone} width={72 - totalWidth} height={rows}>
            {children(72 - totalWidth - panelInset, rows - 2)}
          </Panel>
          <Panel title="Total" tone={play.isNewBest ? 'gold' : undefined} width={totalWidth} height={rows}>
            <Box flexDirection="column" marginTop={(rows - 6) >> 1}>
              <ScoreLabel value={total} columns={totalWidth - panelInset} />
              <Text color={play.isNewBest ? theme.tones.gold : undefined} dimColor={!play.isNewBest}>
                {best}
              </Text>
            </Box>
          </Panel>
        </Row>
        {below}
      </Centred>
    </Page>
  );
}
