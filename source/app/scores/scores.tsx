import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { isFinished } from '../../engine/scores';
import type { Entry } from '../../storage/game-store';
import { clamp, moveCursor, type Press, sideStep } from '../../ui/input';
import { useLook } from '../../ui/look';
import { Menu } from '../../ui/menu';
import { Page, useRoom } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { emit, leave, type Model, useScene } from '../../ui/scene';
import { copiedMessage } from '../../ui/share';
import { wayOut } from '../../ui/stage';
import { spellOut, spread, tableLine } from '../../ui/table';
import { describeVariant } from '../../ui/wording';
import { Bests, Dashboard } from './dashboard';
import { gameColumns, noScoresYet, ownGameColumns, pagesOf } from './tables';

type Props = {
  readonly entries: readonly Entry[];
  /** Whether games may be missing, as part of the data folder cannot be read. */
  readonly isPartial: boolean;
  readonly page?: number;
  readonly cursor?: number;
};

/** Page 0 has every game; each of the others is one set of rules. */
type Browsing = Model & {
  readonly page: number;
  readonly cursor: number;
  readonly message?: string;
};

const exportedMessage = 'Its replay code is in a file · the path is printed when you quit';

function update(model: Browsing, key: Press, lists: readonly (readonly Entry[])[]): Browsing {
  const step = sideStep(key) || Number(key.name === 'tab');
  if (step !== 0) return { page: (model.page + step + lists.length) % lists.length, cursor: 0 };

  const { page } = model;
  const cursor = moveCursor(model.cursor, lists[page].length, key);
  const entry = lists[page].at(cursor);
  const next = { page, cursor };
  if (entry && key.name === 'e')
    return emit<Browsing>({ ...next, message: exportedMessage }, { type: 'export', game: entry });
  if (entry && key.name === 'c')
    return emit<Browsing>({ ...next, message: copiedMessage }, { type: 'copy', game: entry });
  if (key.name === 'n') return leave<Browsing>(next, { scene: 'setup' });
  // The first click chooses a game, so that it can be reviewed or exported too.
  const isWatched = key.name === 'enter' || (key.name === 'click' && key.target === model.cursor);
  const opening = isWatched ? 'replay' : key.name === 'v' ? 'review' : undefined;
  return leave<Browsing>(
    next,
    entry && opening
      ? { scene: 'stored-game', entry, opening, back: { scene: 'scores', ...next } }
      : wayOut(key),
  );
}

export function Scores({ entries, isPartial, ...opened }: Props): ReactElement {
  const { isSpoken } = useLook();
  const room = useRoom();
  const pages = useMemo(() => pagesOf(entries), [entries]);
  const lists = useMemo(
    () => [entries.filter(isFinished), ...pages.map(({ finished }) => finished)],
    [entries, pages],
  );
  const [{ page, cursor, message }] = useScene<Browsing>(
    (model, { key }) => update(model, key, lists),
    () => ({ page: Math.min(opened.page ?? 0, pages.length), cursor: opened.cursor ?? 0 }),
  );

  const games = lists[page];
  const own = page > 0 ? pages[page - 1] : undefined;
  const isWide = room.columns >= 78;
  const hasDashboard = own !== undefined && isWide && room.rows >= 19;
  const topRows = hasDashboard
    ? 2 * Math.floor(room.rows / 4) + 1
    : clamp(own ? 1 : pages.length, 1, (room.rows >> 1) - 2) + (isWide ? 3 : 2);
  const shown = !isWide ? gameColumns.slice(1, 3) : own ? ownGameColumns : gameColumns;
  const columns = spread(shown, room.columns - 6);
  const noGames = pages.length === 0 ? `${noScoresYet} Press n to play.` : 'No finished games yet.';
  const listRows = room.rows - topRows - (isWide ? 3 : 2);
  return (
    <Page
      title="Scores"
      subtitle={own ? describeVariant(own) : 'All games'}
      note={`◂ ${page + 1}/${lists.length} ▸`}
      status={message ? { text: message, tone: 'good' } : undefined}
      keys={
        games.length > 0
          ? ['←→ rules', 'Enter replay', 'Esc back', 'v review', 'c share', 'e export', '↑↓ game', 'q quit']
          : [pages.length > 0 && '←→ rules', 'n new game', 'Esc back']
      }
    >
      {hasDashboard ? (
        <Dashboard page={own} room={{ columns: room.columns, rows: topRows }} />
      ) : (
        <Bests pages={own ? [own] : pages} room={{ columns: room.columns, rows: topRows }} />
      )}
      <Panel title="Games" tone={games.length > 0 ? 'accent' : undefined} flexGrow={1} paddingX={0}>
        {isWide && <Text dimColor aria-hidden>{`   ${tableLine(columns)}`}</Text>}
        {games.length === 0 && (
          <Box flexGrow={1} alignItems="center" justifyContent="center">
            <Text>{isPartial ? 'The finished games cannot be read.' : noGames}</Text>
          </Box>
        )}
        <Menu
          items={games}
          labelOf={(game) => (isSpoken ? spellOut(columns, game) : tableLine(columns, game))}
          cursor={cursor}
          width={room.columns - 2}
          height={Math.min(games.length, listRows)}
        />
      </Panel>
    </Page>
  );
}
