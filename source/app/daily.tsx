import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { addDays, attemptsAt, dateOf, keepsStreak, streakOf } from '../engine/daily';
import type { Setup } from '../engine/recording';
import type { Moment, Played } from '../engine/scores';
import type { Entry } from '../storage/save';
import { BigText } from '../ui/big-text';
import { Board, type PlacedTile } from '../ui/board';
import type { Geometry } from '../ui/geometry';
import { isPick, moveCursor } from '../ui/input';
import { LookContext, useLook } from '../ui/look';
import { MenuPanel } from '../ui/menu';
import { useRoom } from '../ui/page';
import { type Fact, Facts, Panel, Paragraph } from '../ui/panel';
import { emit, leave, useKeys } from '../ui/scene';
import { wayOut } from '../ui/stage';
import { swatchOf } from '../ui/theme';
import { describeGame, formatResult, plural } from '../ui/wording';
import { IllustratedPage, largest, roomyRows } from './illustrated-page';

/** `setups` are the next attempt at each of today's games. */
type Props = { readonly setups: readonly Setup[]; readonly entries: readonly Entry[]; readonly now: Moment };

const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const weeks = 6;

function describe(attempt: Played | undefined): string {
  if (!attempt) return 'not played';
  if (attempt.status === 'playing') return 'under way';
  return attempt.abandoned ? 'given up' : `done: ${formatResult(attempt)}`;
}

function describeRanking({ attempt, fair }: { attempt?: Played; fair: boolean }): string {
  if (!(attempt?.ranked ?? fair)) return 'Unranked, as is any other attempt.';
  return !attempt || attempt.status === 'playing'
    ? 'Your first attempt is the ranked one.'
    : 'Another attempt is unranked.';
}

export function Daily({ setups, entries, now }: Props): ReactElement {
  const today = dateOf(now);
  const streak = streakOf(entries, now);
  const rows = setups.map(({ game, fair }) => {
    const attempts = attemptsAt(entries, game, today);
    const attempt = attempts.find(({ ranked }) => ranked) ?? attempts.at(-1);
    return { game, fair, attempt, done: attempt && keepsStreak(attempt) ? attempt : undefined };
  });
  const { cursor } = useKeys({ cursor: 0 }, (model, key) => {
    const next = { cursor: moveCursor(model.cursor, rows.length, key) };
    const { game, done } = rows[next.cursor];
    if (key.name === 'c' && done) return emit(next, { type: 'copy', game: done });
    return leave(next, isPick(key) ? { scene: 'daily-game', game } : wayOut(key));
  });
  const { isSpoken } = useLook();
  const height = Math.min(useRoom().rows, largest.rows);
  const isLarge = streak > 0 && height >= roomyRows && !isSpoken;
  const earlier = entries
    .filter((entry) => keepsStreak(entry) && entry.ranked && entry.daily !== today)
    .slice(0, Math.max(0, height - rows.length - (isLarge ? 10 : 8)))
    .map((entry): Fact => [describeGame(entry).replace('Daily ', ''), formatResult(entry)]);

  return (
    <IllustratedPage
      title="Daily"
      subtitle="the same deal for everyone"
      note={today}
      status={{ text: describeRanking(rows[cursor]), isQuiet: true }}
      keys={['↑↓ choose', 'Enter play', rows[cursor].done && 'c share', 'Esc back']}
      spec={{ shape: { columns: weekdays.length, rows: weeks }, digits: 2 }}
      width={27}
      picture={(geometry) => <Calendar entries={entries} today={today} geometry={geometry} />}
    >
      <MenuPanel
        title="Today"
        items={rows}
        labelOf={(row) => [row.game.title, describe(row.attempt)]}
        cursor={cursor}
      />
      <Panel title="Streak" tone={streak > 0 ? 'gold' : undefined}>
        {isLarge && <BigText text={String(streak)} tone="gold" />}
        <Paragraph
          text={streak > 0 ? `${plural(streak, 'day')} in a row` : 'Finish either game to start a streak.'}
        />
      </Panel>
      {earlier.length > 0 && (
        <Panel title="Earlier days">
          <Facts facts={earlier} />
        </Panel>
      )}
    </IllustratedPage>
  );
}

type CalendarProps = Pick<Props, 'entries'> & { readonly today: string; readonly geometry: Geometry };

/** The last weeks as a board. A day is an empty cell until a game is finished on it, and warmer with the second. */
function Calendar({ entries, today, geometry }: CalendarProps): ReactElement {
  const look = useLook();
  const { theme } = look;
  const todayCell = (weeks - 1) * weekdays.length + ((new Date(today).getUTCDay() + 6) % 7);
  const done = entries.filter(keepsStreak);
  const tiles = Array.from({ length: todayCell + 1 }, (_, cell): PlacedTile => {
    const date = addDays(today, cell - todayCell);
    const count = new Set(done.filter(({ daily }) => daily === date).map(({ game }) => game)).size;
    const label = String(Number(date.slice(8)));
    if (count === 0) return { cell, label, swatch: cell === todayCell ? theme.covered : theme.slot };
    return { cell, label, swatch: swatchOf(count > 1 ? 64 : 16, theme), mark: '•', border: 'double' };
  });
  const { tileWidth, gutter } = geometry;
  const names = weekdays.map((day) =>
    day.padStart(((tileWidth + 3) >> 1) + gutter).padEnd(tileWidth + gutter),
  );
  return (
    <>
      <Box marginTop={-1}>
        <Text dimColor>{names.join('')}</Text>
      </Box>
      <LookContext value={{ ...look, hasBlockFont: false }}>
        <Board geometry={geometry} tiles={tiles} />
      </LookContext>
    </>
  );
}
