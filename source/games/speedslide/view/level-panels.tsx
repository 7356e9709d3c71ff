import { Box } from 'ink';
import type { ReactElement } from 'react';
import { BigText } from '../../../ui/big-text';
import { joinParts, type StatusText } from '../../../ui/page';
import { Bar, type Fact, Facts, Panel, panelInset, Paragraph, Toned, useWidth } from '../../../ui/panel';
import { formatCount, formatGain } from '../../../ui/wording';
import { movableTiles } from '../../sliding/tiles';
import { eventAwards, type EventName, eventPoints, isWithinTarget, type Level, sumOf } from '../level';
import { eventArt } from './event-art';

/** An event stays this many moves, so that a fast player sees it too. */
const eventLife = 12;
const limitRows = 9;
/** What the largest picture takes. */
const eventRows = 12;

function recentEvent({ events, attempt }: Level, life = eventLife): EventName | undefined {
  return events.findLast(({ move }) => attempt.moves - move < life)?.name;
}

function describeEvent(name: EventName): string {
  return `${eventArt[name].name}${eventPoints[name] === 0 ? '' : ` ${formatGain(eventPoints[name])}`}`;
}

function listMovable({ attempt, hidden }: Level, unknown = '?'): string {
  const tiles = movableTiles(attempt.board).map(({ tile }) => (hidden.includes(tile) ? unknown : tile));
  return tiles.join(' ');
}

/** The limit that comes next, and the moves that are left to it. */
function nextLimit(level: Level): { limit: string; left: string } {
  const limit = isWithinTarget(level) ? 'target' : 'max';
  return { limit, left: formatCount(level[limit] - level.attempt.moves) };
}

/** What the panels say, for a window without them. */
export function levelStatus(level: Level): StatusText {
  const event = recentEvent(level);
  const text = joinParts(event && describeEvent(event), `Can slide ${listMovable(level)}`);
  return event ? { text, tone: eventArt[event].tone } : { text, isQuiet: true };
}

/** What the panels say, for a screen reader. */
export function speakLevel(level: Level): string {
  const event = recentEvent(level, 1);
  const { limit, left } = nextLimit(level);
  return `${event ? `${describeEvent(event)}. ` : ''}${left} to ${limit}. Can slide ${listMovable(level, 'hidden')}.`;
}

type EventsProps = { readonly level: Level; readonly best: string; readonly rows: number };

/** The moves that are left, and under them the events. While the board is shuffled, its movable tiles would give it away. */
export function LevelPanels(props: EventsProps & { readonly isShuffling: boolean }): ReactElement {
  const { level, isShuffling } = props;
  const { target, max, attempt } = level;
  const width = useWidth() - panelInset;
  const { limit, left } = nextLimit(level);
  const tone = isWithinTarget(level) ? 'good' : max - attempt.moves <= target / 2 ? 'bad' : 'gold';
  const fact = (name: string, moves: number): Fact => [
    `${name} ${formatCount(moves)}`,
    moves < attempt.moves ? 'passed' : `${formatCount(moves - attempt.moves)} left`,
  ];
  const movable: Fact = ['Can slide', isShuffling ? '' : listMovable(level)];
  const rows = Math.min(eventRows, props.rows - limitRows);
  return (
    <>
      <Panel title={`Moves to ${limit}`}>
        <BigText text={left} tone={tone} />
        <Bar share={attempt.moves / max} notch={target / max} width={width} tone={tone} />
        <Facts facts={[fact('Target', target), fact('Max', max), movable]} />
      </Panel>
      {rows >= 3 && <Events {...props} rows={rows} />}
    </>
  );
}

function Events({ level, best, rows }: EventsProps): ReactElement {
  const width = useWidth() - panelInset;
  const event = recentEvent(level);
  const awards = eventAwards(level);
  const total: Fact = ['Events so far', formatGain(sumOf(awards))];
  if (event && rows === eventRows) {
    const { tone, picture } = eventArt[event];
    return (
      <Panel title={describeEvent(event)} tone={tone} height={rows}>
        <Box flexGrow={1} marginLeft={(width - 20) >> 1}>
          <Toned tone={tone}>{picture.slice(1, -1)}</Toned>
        </Box>
        <Facts facts={[total]} />
      </Panel>
    );
  }
  const tally = awards.map(({ reason, count }): Fact => [describeEvent(reason), count ? `×${count}` : '·']);
  const hasTally = rows >= 11;
  return (
    <Panel title="Events" height={hasTally ? rows : undefined}>
      {hasTally && (
        <Box flexDirection="column" flexGrow={1}>
          <Paragraph text="Past the target you meet:" isQuiet />
          <Facts facts={tally} />
        </Box>
      )}
      <Facts facts={[total, rows > 3 && ['Best run', best]]} />
    </Panel>
  );
}
