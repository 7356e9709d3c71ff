import { Text } from 'ink';
import type { ReactElement } from 'react';
import { isFinished } from '../../engine/scores';
import type { Entry } from '../../storage/save';
import { clamp, moveCursor, type Press, sideStep } from '../../ui/input';
import { useLook } from '../../ui/look';
import { MenuPanel } from '../../ui/menu';
import { Page, useRoom } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { emit, leave, type Model, useScene } from '../../ui/scene';
import { wayOut } from '../../ui/stage';
import { spellOut, spread, tableLine } from '../../ui/table';
import { describeVariant } from '../../ui/wording';
import { Bests, Dashboard, dashboardRows, mostDashboardRows } from './dashboard';
import { historyOf, listColumns, noScoresYet, pagesOf, type ScorePage, wideFrom } from './tables';

/** The list `isPartial` where part of the data folder cannot be read. */
type Props = Readonly<{ entries: readonly Entry[]; isPartial: boolean; page?: number; cursor?: number }>;

/** Page 0 has every game; each of the others is one set of rules. */
type Browsing = Model & {
  readonly entries: readonly Entry[];
  readonly pages: readonly ScorePage[];
  readonly page: number;
  /** Whether the list has only the games that set a record. */
  readonly isHistory: boolean;
  readonly games: readonly Entry[];
  readonly cursor: number;
  readonly message?: string;
};

const widest = 100;

function listed(model: Omit<Browsing, 'games'>): Browsing {
  const own = model.page > 0 ? model.pages[model.page - 1] : undefined;
  const games = own ? (model.isHistory ? historyOf(own) : own.finished) : model.entries.filter(isFinished);
  return { ...model, games, cursor: clamp(model.cursor, 0, games.length - 1) };
}

function strike(model: Browsing, game: Entry): Browsing {
  const isStruck = !game.struck;
  const entries = model.entries.map((each) =>
    each.digest === game.digest ? { ...each, struck: isStruck } : each,
  );
  const message = isStruck ? 'Struck from the records, and kept' : 'Back in the records';
  const effect = { type: 'strike', game, isStruck } as const;
  return emit(listed({ ...model, entries, pages: pagesOf(entries), message }), effect);
}

function update(model: Browsing, key: Press): Browsing {
  const { pages, page, games, isHistory } = model;
  const next = { ...model, cursor: moveCursor(model.cursor, games.length, key), message: undefined };
  const step = sideStep(key) || Number(key.name === 'tab');
  if (step !== 0)
    return listed({ ...next, page: (page + step + pages.length + 1) % (pages.length + 1), cursor: 0 });
  if (page > 0 && key.name === 'b') return listed({ ...next, isHistory: !isHistory, cursor: 0 });
  if (key.name === 'n') return leave(next, { scene: 'setup' });
  const back = { scene: 'scores', page, cursor: next.cursor } as const;
  if (key.name === 'p')
    return leave(next, { scene: 'progress', variant: pages.at(Math.max(0, page - 1)), back });

  const entry = games.at(next.cursor);
  if (entry && key.name === 'x' && !(isHistory && page > 0)) return strike(next, entry);
  if (entry && key.name === 'e') return emit(next, { type: 'export', game: entry });
  if (entry && key.name === 'c') return emit(next, { type: 'copy', game: entry });
  // The first click chooses a game, so that it can be reviewed or exported too.
  const isWatched = key.name === 'enter' || (key.name === 'click' && key.target === model.cursor);
  const opening = isWatched ? 'replay' : key.name === 'v' ? 'review' : undefined;
  if (!entry || !opening) return leave(next, wayOut(key));
  const cursor = listed({ ...next, isHistory: false }).games.indexOf(entry);
  return leave(next, { scene: 'stored-game', entry, opening, back: { ...back, cursor } });
}

function start({ entries, page = 0, cursor = 0 }: Props): Browsing {
  const pages = pagesOf(entries);
  return listed({ entries, pages, page: Math.min(page, pages.length), isHistory: false, cursor });
}

export function Scores(props: Props): ReactElement {
  const { isSpoken } = useLook();
  const whole = useRoom();
  const [{ pages, page, games, cursor, message, ...model }] = useScene<Browsing>(
    (current, { key }) => update(current, key),
    () => start(props),
  );

  // Every page has the room that the fullest may need, so that turning them moves nothing.
  const finished = pages.reduce((sum, each) => sum + each.finished.length, 0);
  const needed = Math.max(mostDashboardRows, pages.length + 3) + 3 + finished;
  const room = { columns: Math.min(whole.columns, widest), rows: Math.min(whole.rows, Math.max(21, needed)) };
  const own = page > 0 ? pages[page - 1] : undefined;
  const isHistory = own !== undefined && model.isHistory;
  const isWide = room.columns >= wideFrom;
  const frame = isWide ? 3 : 2;
  const hasDashboard = own !== undefined && isWide && room.rows >= 19;
  const bests = (own ? [own] : pages).slice(0, isSpoken ? undefined : (room.rows >> 1) - 2);
  const topRows = hasDashboard ? dashboardRows(own) : Math.min(bests.length, (room.rows >> 1) - 2) + frame;
  const columns = spread(listColumns(own, isHistory, room.columns), room.columns - 6);
  const noGames =
    pages.length > 0
      ? `No ${isHistory ? 'records' : 'finished games'} yet.`
      : `${noScoresYet} Press n to play.`;
  const title = isHistory ? 'Past bests' : 'Games';
  const strikeKey = !isHistory && (games.at(cursor)?.struck ? 'x put back' : 'x strike out');
  return (
    <Page
      title="Scores"
      subtitle={own ? describeVariant(own) : 'All games'}
      note={`◂ ${page + 1}/${pages.length + 1} ▸`}
      room={pages.length > 0 ? room : { ...room, rows: 3 }}
      status={message ? { text: message, tone: 'good' } : undefined}
      keys={[
        pages.length > 0 && '←→ rules',
        ...(games.length > 0 ? ['Enter replay', 'v review'] : []),
        pages.length > 0 && 'p progress',
        own && (isHistory ? 'b all games' : 'b past bests'),
        ...(games.length > 0 ? ['c share', 'e export', strikeKey, '<> ten up, ten down'] : []),
        'n new game',
        'Esc back',
        'q quit',
      ]}
    >
      {hasDashboard && <Dashboard page={own} height={topRows} />}
      {!hasDashboard && pages.length > 0 && <Bests pages={bests} isWide={isWide} />}
      {games.length > 0 ? (
        <MenuPanel
          {...{ title, cursor }}
          heading={isWide ? tableLine(columns) : undefined}
          items={games}
          labelOf={(game) => (isSpoken ? spellOut(columns, game) : tableLine(columns, game))}
          height={room.rows - topRows - frame}
        />
      ) : (
        <Panel title={title}>
          <Text>{props.isPartial ? 'The finished games cannot be read.' : noGames}</Text>
        </Panel>
      )}
    </Page>
  );
}
