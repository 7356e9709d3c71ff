import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useElapsed } from '../../../ui/animation';
import { BigText, ScoreLabel } from '../../../ui/big-text';
import { clamp } from '../../../ui/input';
import { useLook } from '../../../ui/look';
import type { Prompt } from '../../../ui/page';
import { Centred, exitKeys, joinParts, Page, question, skipPrompt, useRoom } from '../../../ui/page';
import { type Fact, Facts, KeyButton, Panel, Row, Toned } from '../../../ui/panel';
import { describeDuel } from '../../../ui/play/rival';
import type { Playing } from '../../../ui/play/use-play';
import { type Column, spellOut, tabulate } from '../../../ui/table';
import type { Tone } from '../../../ui/theme';
import { formatCount, formatGain, formatResult, plural } from '../../../ui/wording';
import { awardsFor, isWithinTarget, levelAfter, levelName, sumOf } from '../level';
import { type Cleared, hasJustClearedAll, type State } from '../rules';
import { eventArt } from './event-art';
import { hasRoomForMap, LevelMap, mapSize, title } from './interludes';
import type { PlaySpeedSlide } from './update';

const awardMs = 300;
const totalWidth = 32;

export const countUpMs = ({ level }: State): number => awardMs * awardsFor(level).length + 100;

type Props = { readonly play: Playing<PlaySpeedSlide> };

export function LevelSummary({ play }: Props): ReactElement {
  const { recording, interludes, dialog } = play.model;
  const { state } = recording;
  const { level } = state;
  const awards = awardsFor(level);
  const counted = Math.floor(useElapsed(interludes.at(0), countUpMs(state)) / awardMs);
  const facts = awards.slice(0, counted).map(({ reason, count, points }): Fact => {
    if (reason === 'solved') return ['Solved', formatGain(points), 'good'];
    if (reason === 'spare') return [`${plural(count, 'move')} to spare`, formatGain(points), 'good'];
    return [`${eventArt[reason].name} × ${count}`, formatGain(points), points < 0 ? 'bad' : 'good'];
  });
  const next = levelAfter(level);
  const promotion = next.side > level.side ? 'Promoted to' : 'Next:';
  const news = hasJustClearedAll(state) ? 'Champion! The run goes on at' : promotion;
  const usual = interludes.length > 0 ? skipPrompt : { keys: ['Enter next level', 'Esc menu', 'q quit'] };
  return (
    <Sheet
      {...{ play, ...(dialog ? question('Give this run up for a new one?') : usual) }}
      heading={`Level ${levelName(level)}: ${plural(level.attempt.moves, 'move')}, target ${level.target}`}
      tone={isWithinTarget(level) ? 'good' : 'gold'}
      total={sumOf(state.cleared) - sumOf(awards.slice(counted))}
      verdict={`${news} level ${levelName(next)}, ${next.side}×${next.side}`}
      lineCount={awards.length}
    >
      {() => <Facts facts={facts} />}
    </Sheet>
  );
}

const recapColumns: Column<Cleared>[] = [
  { title: 'Level', width: -5, text: levelName },
  { title: 'Moves', width: 7, text: ({ moves }) => formatCount(moves) },
  { title: 'Target', width: 8, text: ({ target }) => formatCount(target) },
  { title: 'Points', width: 13, text: ({ points }) => (isNaN(points) ? 'unsolved' : formatCount(points)) },
];

/** The run, level by level. */
export function GameOver({ play }: Props): ReactElement {
  const { rival, model } = play;
  const { level, cleared } = model.recording.state;
  const cause = level.attempt.moves >= level.max ? 'Out of moves' : 'Given up';
  const levels = [...cleared, { ...level, moves: level.attempt.moves, points: NaN }];
  const table = (rows: number): ReactElement => {
    const [titles, ...lines] = tabulate(recapColumns, levels.slice(1 - rows));
    return (
      <Text aria-label={levels.map((each) => spellOut(recapColumns, each)).join('\n')}>
        <Text dimColor>{titles}</Text>
        {`\n${lines.join('\n')}`}
      </Text>
    );
  };
  return (
    <Sheet
      play={play}
      heading={`${cause} on level ${levelName(level)}`}
      total={sumOf(cleared)}
      verdict={rival && describeDuel(model.recording, rival)}
      status={model.message ? { text: model.message, tone: 'accent' } : undefined}
      keys={[rival && 'Enter head to head', 'v review', 'n new game', 'c share', ...exitKeys(model)]}
      lineCount={levels.length + 1}
    >
      {table}
    </Sheet>
  );
}

type SheetProps = {
  readonly heading: string;
  readonly tone?: Tone;
  readonly total: number;
  readonly verdict?: string;
  /** The lines that the figures would like to have. */
  readonly lineCount: number;
  readonly children: (rows: number) => ReactNode;
};

/** A page of figures beside the run's total, with the map and the verdict under them. */
function Sheet(props: Props & Prompt & SheetProps): ReactElement {
  const { play, heading, tone, total, verdict, lineCount, children, ...prompt } = props;
  const { isSpoken } = useLook();
  const room = useRoom();
  const { ranked, state } = play.model.recording;
  const isOver = state.phase === 'over';
  const best = play.isNewBest ? '★ New best run!' : `Best run ${formatResult(play.best)}`;
  const news = isOver ? 'accent' : 'good';
  if (!hasRoomForMap(room)) {
    const quiet = { text: joinParts(best, !ranked && 'Unranked'), isQuiet: true };
    const status = prompt.status ?? (verdict ? ({ text: verdict, tone: news } as const) : quiet);
    const top = { title: isOver ? 'Game Over' : title, note: `Total ${formatCount(total)}` };
    return (
      <Page {...top} {...prompt} status={status}>
        <Panel title={heading} tone={tone}>
          {children(room.rows - 2)}
        </Panel>
      </Page>
    );
  }
  const height = clamp(lineCount + 2, 6, 13);
  const withoutMap = height + (isOver ? 6 : 1);
  const hasMap = withoutMap + mapSize.rows <= room.rows && !(isOver && isSpoken);
  const rows = Math.min(room.rows, withoutMap + (hasMap ? mapSize.rows : 0) + 1);
  const gold = play.isNewBest ? 'gold' : undefined;
  return (
    <Page title={title} subtitle={ranked ? '' : 'unranked'} {...prompt} room={{ ...mapSize, rows }}>
      <Centred>
        {isOver && <BigText text="Game Over" tone="bad" />}
        <Row marginTop={Number(isOver)}>
          <Panel title={heading} width={mapSize.columns - totalWidth} {...{ tone, height }}>
            {children(height - 2)}
          </Panel>
          <Panel title="Total" tone={gold} width={totalWidth} height={height}>
            <ScoreLabel value={total} />
            <Toned tone={gold} dimColor={!gold}>
              {best}
            </Toned>
          </Panel>
        </Row>
        {hasMap && <LevelMap state={state} side={isOver ? state.level.side : levelAfter(state.level).side} />}
        <Toned bold tone={news}>
          {verdict}
        </Toned>
        {isOver && state.moves > 0 && <KeyButton hint={`v review your ${plural(state.moves, 'move')}`} />}
      </Centred>
    </Page>
  );
}
