import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { placeOf, square } from '../../../engine/board';
import type { Size } from '../../../terminal/frame';
import { easeOut, shareOf, useElapsed } from '../../../ui/animation';
import { bannerMs, Confetti } from '../../../ui/banner';
import { BigText } from '../../../ui/big-text';
import { Board } from '../../../ui/board';
import { fitThumbnail, type Geometry } from '../../../ui/geometry';
import { Logo } from '../../../ui/logo';
import { useLook } from '../../../ui/look';
import { Centred, Page, skipPrompt, useRoom } from '../../../ui/page';
import { Bar, Panel, Row } from '../../../ui/panel';
import { formatCount, plural } from '../../../ui/wording';
import { slideAll, solvedBoard } from '../../sliding/tiles';
import { digits, PuzzleBoard } from '../../sliding/view/board';
import { type Level, levelName, levelNumber, sides, sumOf } from '../level';
import type { State } from '../rules';

const solvedMs = 300;
const waveMs = 250;
const mixMs = 400;

export const interludeMs = {
  title: 1300,
  card: 1100,
  shuffle: solvedMs + waveMs + mixMs + waveMs,
  solved: bannerMs,
  finale: 3 * bannerMs,
};

export const title = 'SpeedSlide';

export const mapSize = { columns: 72, rows: 11 };

export function hasRoomForMap({ columns, rows }: Size): boolean {
  return columns >= 76 && rows >= 19;
}

/** The two words race in from either side, and turn green as their tiles come home. */
export function Title(): ReactElement {
  const { theme } = useLook();
  const room = useRoom();
  const elapsed = useElapsed(true, interludeMs.title);
  const word = (text: string, side: number, start: number): ReactElement => {
    const arrival = (index: number): number => start + 50 * (side > 0 ? index : text.length - 1 - index);
    return (
      <Logo
        word={text}
        room={{ columns: room.columns, rows: (room.rows - 4) >> 1 }}
        offsetOf={(index) => ({ x: 7 * side * (1 - easeOut(shareOf(elapsed + 150, arrival(index), 400))) })}
        swatchAt={(index) => (elapsed > arrival(index) + 400 ? theme.home : theme.loose)}
      />
    );
  };
  return (
    <Page {...skipPrompt}>
      <Centred>
        {word('Speed', -1, 0)}
        {word('Slide', 1, 100)}
        <Text dimColor>{`\n${elapsed > 600 ? 'Four boards. Make every move count.' : ' '}`}</Text>
      </Centred>
    </Page>
  );
}

export function LevelCard({ state }: { readonly state: State }): ReactElement {
  const room = useRoom();
  const share = easeOut(useElapsed(true, interludeMs.card) / interludeMs.card);
  const { side, target, max } = state.level;
  return (
    <Page title={title} note={`Total ${formatCount(sumOf(state.cleared))}`} {...skipPrompt}>
      <Centred gap={Number(room.rows >= 20)}>
        <BigText text={`Level ${levelName(state.level)}`} tone="accent" />
        <LevelMap state={state} side={side} />
        <Text>
          {side}×{side} <Text dimColor>· Target</Text> {target} moves <Text dimColor>· Max</Text> {max}
        </Text>
        <Bar share={share} width={30} />
      </Centred>
    </Page>
  );
}

type MapProps = { readonly state: State; readonly side?: number };

/** The four boards of a run: cleared, being played, or still covered. */
export function LevelMap({ state, side: current }: MapProps): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const all = Array.from({ length: levelNumber(sides.max) }, (_, index) => sides.min + index);
  const kindOf = (side: number): 'current' | 'cleared' | 'ahead' =>
    side === current ? 'current' : state.cleared.some((level) => level.side === side) ? 'cleared' : 'ahead';
  const words = {
    current: { playing: 'now', summary: 'next', over: 'the end' }[state.phase],
    cleared: 'cleared',
    ahead: state.phase === 'over' ? 'unseen' : 'to come',
  };
  if (isSpoken)
    return <Text>{all.map((side) => `${side} by ${side} ${words[kindOf(side)]}.`).join(' ')}</Text>;
  if (!hasRoomForMap(room)) {
    const names = all.map((side) => (side === current ? `[${side}×${side}]` : `${side}×${side}`));
    return <Text>{names.join(' ▸ ')}</Text>;
  }
  const looks = {
    current: { tone: 'accent', swatches: [theme.loose, theme.gold] },
    cleared: { tone: 'good', swatches: [theme.home, theme.loose] },
    ahead: { tone: undefined, swatches: [theme.covered, theme.slot] },
  } as const;
  return (
    <Row>
      {all.map((side) => {
        const shape = square(side);
        const geometry = fitThumbnail({ shape, digits }, { columns: 2 * side, rows: side }, tileStyle);
        const { tone, swatches } = looks[kindOf(side)];
        const tiles = Array.from({ length: side ** 2 - 1 }, (_, cell) => {
          const { column, row } = placeOf(cell, shape);
          return { cell, label: '', swatch: swatches[(column + row) % 2] };
        });
        return (
          <Panel key={side} title={`Level ${levelNumber(side)}`} tone={tone} width={18} height={mapSize.rows}>
            <Box flexGrow={1} marginLeft={7 - side} marginTop={1 + ((7 - side) >> 1)}>
              <Board geometry={geometry} tiles={tiles} />
            </Box>
            <Text dimColor={!tone}>{`${side}×${side}${words[kindOf(side)].padStart(11)}`}</Text>
          </Panel>
        );
      })}
    </Row>
  );
}

type ShuffleProps = { readonly level: Level; readonly geometry: Geometry };

/** The solved board; a wave that covers it; the gap darting about; a wave that reveals the deal. */
export function Shuffle({ level, geometry }: ShuffleProps): ReactElement {
  const elapsed = useElapsed(true, interludeMs.shuffle);
  const { side, shuffle } = level;
  const mixed = shareOf(elapsed, solvedMs + waveMs, mixMs);
  const board = slideAll(solvedBoard(square(side)), shuffle.slice(0, mixed * shuffle.length));
  const isCovered = (cell: number): boolean => {
    const { column, row } = placeOf(cell, board);
    const diagonal = (column + row + 1) / (2 * side);
    return (
      diagonal < shareOf(elapsed, solvedMs, waveMs) &&
      diagonal > shareOf(elapsed, interludeMs.shuffle - waveMs, waveMs)
    );
  };
  return <PuzzleBoard board={board} geometry={geometry} colouring="home" isCovered={isCovered} />;
}

/** The first time that a run clears the largest board. */
export function Finale({ state }: { readonly state: State }): ReactElement {
  const { theme } = useLook();
  const room = useRoom();
  const elapsed = useElapsed(true, interludeMs.finale);
  const wave = (elapsed % bannerMs) / 70;
  return (
    <Page title={title} note={`Total ${formatCount(sumOf(state.cleared))}`} {...skipPrompt}>
      <Centred gap={Number(room.rows >= 20)}>
        <Logo
          word="Champion"
          room={{ ...room, rows: room.rows >> 2 }}
          swatchAt={(index) => (Math.abs(index - wave) < 1 ? theme.movable : theme.gold)}
        />
        <LevelMap state={state} />
        <Text bold>{`All four boards in ${plural(state.moves, 'move')}`}</Text>
      </Centred>
      <Confetti room={room} elapsed={elapsed % bannerMs} />
    </Page>
  );
}
