import type { ReactElement } from 'react';
import { InputError } from '../engine/input-error';
import { summarize, type Summary } from '../engine/scores';
import type { GameReading } from '../notation/read-games';
import { useLook } from '../ui/look';
import { MenuPanel } from '../ui/menu';
import { Centred, Page, useRoom } from '../ui/page';
import { useList } from '../ui/scene';
import type { Destination } from '../ui/stage';
import { type Column, spellOut, spread, tableLine } from '../ui/table';
import { describeOutcome, describeVariant, formatCount, formatResult, plural } from '../ui/wording';

const columns: Column<Summary>[] = [
  { title: 'Game', width: -24, text: describeVariant },
  { title: 'Score', width: 10, text: (game) => (game.score > 0 ? formatResult(game) : '-') },
  { title: 'Moves', width: 7, text: ({ moves }) => formatCount(moves) },
  { title: 'Result', width: 11, text: describeOutcome },
];

/** The games of one text, to choose from. */
export function Games(list: Extract<Destination, { scene: 'games' }>): ReactElement {
  const { readings, opening } = list;
  const { isSpoken } = useLook();
  const room = useRoom();
  const open = (recording: GameReading, cursor: number): Destination | undefined =>
    recording instanceof InputError
      ? undefined
      : { scene: 'study', recording, opening, back: { ...list, cursor } };
  const cursor = useList(readings.map(open), list.cursor);
  const width = Math.min(room.columns, 68);
  const digits = String(readings.length).length;
  const fitting = width < 68 ? [{ ...columns[0], width: -16 }, columns[1]] : columns;
  const shown = spread(fitting, width - 8 - digits);
  const heading = ' '.repeat(digits + 2) + tableLine(shown);
  const describe = (game: GameReading): string =>
    game instanceof InputError ? 'Cannot be read' : (isSpoken ? spellOut : tableLine)(shown, summarize(game));
  const labelOf = (index: number): string =>
    `${String(index + 1).padStart(digits)}  ${describe(readings[index])}`;
  const items = [...readings.keys()];
  const chosen = readings[cursor];
  const problem = chosen instanceof InputError && `Game ${cursor + 1}: ${chosen.message}`;
  return (
    <Page
      title="Choose a game"
      subtitle={plural(readings.length, 'game')}
      status={problem ? { text: problem, tone: 'accent' } : undefined}
      keys={['↑↓ choose', `Enter ${opening}`, 'Esc menu', 'q quit']}
    >
      <Centred>
        <MenuPanel {...{ items, width, heading, labelOf, cursor }} height={room.rows - 3} />
      </Centred>
    </Page>
  );
}
