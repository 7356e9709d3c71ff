import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../../terminal/frame';
import { BigText } from '../../../ui/big-text';
import { useLook } from '../../../ui/look';
import { Bar, type Fact, Facts, Panel, panelInset, Paragraph } from '../../../ui/panel';
import { formatCount, formatGain } from '../../../ui/wording';
import { movableTiles } from '../../sliding/tiles';
import { eventAwards, type EventName, eventPoints, isWithinTarget, type Level, sumOf } from '../level';
import { eventArt } from './event-art';

/** An event stays this many moves, so that a fast player sees it too. */
const eventLife = 12;
const limitRows = 9;

export function recentEvent({ events, attempt }: Level): EventName | undefined {
  const last = events.at(-1);
  return last && attempt.moves - last.move < eventLife ? last.name : undefined;
}

export function describeEvent(name: EventName): string {
  return `${eventArt[name].name}${eventPoints[name] === 0 ? '' : ` ${formatGain(eventPoints[name])}`}`;
}

export function listMovable({ attempt, hidden }: Level, unknown = '?'): string {
  return movableTiles(attempt.board)
    .map(({ tile }) => (hidden.includes(tile) ? unknown : tile))
    .join(' ');
}

type Props = {
  readonly level: Level;
  readonly best: string;
  /** While the board is being shuffled, its movable tiles would give it away. */
  readonly isShuffling: boolean;
  readonly room: Size;
};

/** The moves that are left, and under them the events. */
export function LevelPanels({ level, best, isShuffling, room }: Props): ReactElement {
  const { isSpoken } = useLook();
  const { target, max, attempt } = level;
  const width = room.columns - panelInset;
  const limit = isWithinTarget(level) ? target : max;
  const tone = isWithinTarget(level) ? 'good' : max - attempt.moves <= target / 2 ? 'bad' : 'gold';
  const left = (moves: number): string =>
    moves < attempt.moves ? 'passed' : `${formatCount(moves - attempt.moves)} left`;
  const rest = room.rows - limitRows;
  return (
    <>
      <Panel
        title={`Moves to ${limit === target ? 'target' : 'max'}`}
        height={rest < 3 ? room.rows : limitRows}
      >
        <BigText text={formatCount(limit - attempt.moves)} columns={width} tone={tone} />
        <Bar share={attempt.moves / max} notch={target / max} width={width} tone={tone} />
        <Facts
          width={width}
          facts={[
            [`Target ${formatCount(target)}`, left(target)],
            [`Max ${formatCount(max)}`, left(max)],
            ['Movable', isShuffling ? '' : listMovable(level, isSpoken ? 'hidden' : '?')],
          ]}
        />
      </Panel>
      {rest >= 3 && <Events level={level} best={best} room={{ ...room, rows: rest }} />}
    </>
  );
}

function Events({ level, best, room: { columns, rows: height } }: Omit<Props, 'isShuffling'>): ReactElement {
  const width = columns - panelInset;
  const { theme, isSpoken } = useLook();
  const event = recentEvent(level);
  const awards = eventAwards(level);
  const total: Fact = ['Events so far', formatGain(sumOf(awards))];
  if (event && height >= 12) {
    const { tone, picture } = eventArt[event];
    return (
      <Panel title={describeEvent(event)} tone={tone} height={height}>
        <Box flexGrow={1} marginLeft={(width - 20) >> 1} marginTop={(height - 12) >> 1} aria-hidden>
          <Text color={theme.tones[tone]}>{picture.slice(1, -1)}</Text>
        </Box>
        {isSpoken && <Text>{`On move ${level.events.at(-1)?.move ?? 0}.`}</Text>}
        <Facts width={width} facts={[total]} />
      </Panel>
    );
  }
  const tally = awards.map(({ reason, count }): Fact => [
    describeEvent(reason),
    count > 0 ? `×${count}` : '·',
  ]);
  return (
    <Panel title="Events" height={height}>
      {height >= 11 && (
        <Box flexDirection="column" flexGrow={1}>
          <Paragraph text="They come once you pass the target." width={width} isQuiet />
          <Box flexDirection="column" aria-hidden>
            <Facts width={width} facts={tally} />
          </Box>
        </Box>
      )}
      <Facts width={width} facts={[total, height > 3 && ['Best run', best]]} />
    </Panel>
  );
}
