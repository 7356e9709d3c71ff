import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { standingOf } from '../../../engine/recording';
import { scoringOf } from '../../../engine/scores';
import { useLook } from '../../../ui/look';
import { joinParts } from '../../../ui/page';
import { Panel, panelInset, Paragraph, Stack, useWidth, wrapWords } from '../../../ui/panel';
import type { Timing } from '../../../ui/play/clock';
import { act, isInPlay, type Play, tipOf } from '../../../ui/play/model';
import { describeSitting, Results, type Stages } from '../../../ui/play/records';
import { HeroPanel, heroRows, PlayScreen, type Result } from '../../../ui/play/screen';
import { type Playing, usePlay } from '../../../ui/play/use-play';
import { useStage } from '../../../ui/stage';
import type { PlayProps } from '../../../ui/view';
import { formatCount, formatResult, plural } from '../../../ui/wording';
import { layerCount } from '../layers';
import { digits, PuzzleBoard, type PuzzleBoardProps } from './board';
import { type Puzzle, updateSingle } from './play';
import { useCoach } from './use-coach';

type Props = Omit<ComponentProps<typeof PlayScreen>, 'play' | 'coach' | 'board'> & {
  readonly play: Playing<Puzzle>;
  readonly board: (props: PuzzleBoardProps) => ReactNode;
};

/** `PlayScreen`, with what all puzzles have: their coach, their keys, and a tile's number as it is typed. */
export function PuzzleScreen({ board, help, prompt, ...screen }: Props): ReactElement {
  const { model } = screen.play;
  const { hover } = useStage().settings;
  const coach = useCoach(screen.play);
  const typing = model.typed ? { status: { text: `Tile ${model.typed}_` }, keys: typingKeys } : undefined;
  const shown = {
    board: standingOf(model.recording).board,
    before: model.before && standingOf(model.before).board,
    pointer: tipOf(model),
    step: coach.step,
    isClickable: isInPlay(model),
    isHoverable: hover && !model.slidesOneTile,
  };
  return (
    <PlayScreen
      {...{ ...screen, coach }}
      help={{ ...help, keys: [...puzzleKeys, ...help.keys] }}
      prompt={prompt ?? typing}
      board={(geometry, celebration) => board({ ...shown, geometry, celebration })}
    />
  );
}

const typingKeys = ['Enter slide', 'Backspace edit', 'Esc cancel'];
const puzzleKeys = [
  ['12 Enter', 'or a click: slide that tile'],
  ['m', 'the method, for t and p too'],
] as const;

/** Runs a game of one puzzle after another, as Sprint and Fewest are, with a clock if it has a `timing`. */
export function useSinglePuzzle<Rules, State>(
  props: PlayProps<Rules, State>,
  timing?: Timing<Puzzle<Rules, State>>,
): Playing<Puzzle<Rules, State>> {
  const { arrows } = useStage().settings;
  // A run may have been saved between two boards.
  const start = (play: Play<Rules, State>): Puzzle<Rules, State> =>
    act({ ...play, arrows }, { type: 'continue' });
  return usePlay(props, { digits, timing, start, update: updateSingle });
}

type SingleProps = Pick<Props, 'play' | 'help' | 'keys' | 'status' | 'note'> & {
  /** A small figure to show beside the best. */
  readonly aside: string;
  /** The boards of a run, which take the place of one board's fringes or rows. */
  readonly stages?: Stages;
  /** What the result adds to the count of moves. */
  readonly remark: string;
};

/** What the panels under the first take, but for a row for each split. */
const panelRows = 17;

export function SinglePuzzleScreen({ aside, stages, remark, ...screen }: SingleProps): ReactElement {
  const { play, help, note } = screen;
  const { model, runningTime: time } = play;
  const { isSpoken } = useLook();
  const layers = useLayers(play);
  const { moves } = standingOf(model.recording);
  const { label } = scoringOf(model.recording.setup);
  const figure = time ?? formatCount(moves);
  const [best, count] = [formatResult(play.best), `Moves ${formatCount(moves)}`];
  // A tall column has a panel for the sitting, and stands in the middle of the board's height.
  const spareRows =
    (play.layout?.side?.rows ?? 0) - heroRows(play) - (stages ?? layers).list.length - panelRows;
  const top = Math.max(0, spareRows >> 1);
  const sitting =
    (spareRows < 0 || isSpoken) && joinParts(...describeSitting(play).slice(0, isSpoken ? 1 : undefined));
  const solved: Result = {
    title: 'Solved!',
    tone: 'good',
    detail: `${plural(moves, 'move')}${remark}.`,
    next: 'Space next',
    keys: ['r retry', 'v review', 'c share'],
    banner: 'Solved!',
  };
  return (
    <PuzzleScreen
      {...screen}
      note={isSpoken ? joinParts(stages && note, play.best && `Best ${best}`, aside) : joinParts(note, count)}
      figures={joinParts(`${label} ${figure}`, time ? note : aside, `Best ${best}`, time && count)}
      status={screen.status ?? (sitting ? { text: `This sitting: ${sitting}`, isQuiet: true } : undefined)}
      result={isInPlay(model) ? undefined : solved}
      board={(props) => <PuzzleBoard {...props} figures={`${count}.`} />}
    >
      {(rows) => (
        <Stack marginTop={top} aria-hidden={isInPlay(model)}>
          <Stack aria-hidden>
            <HeroPanel title={label} {...{ figure, play, best, aside }} />
          </Stack>
          {isInPlay(model) && !play.earlierBest ? (
            <Aim text={help.aim} rows={rows - heroRows(play) - top} />
          ) : (
            <Results play={play} stages={stages ?? layers} rows={rows - heroRows(play) - top} />
          )}
        </Stack>
      )}
    </PuzzleScreen>
  );
}

/** Until there is a solve to compare with, splits and averages would be a table of dashes. */
function Aim({ text, rows }: { readonly text: string; readonly rows: number }): ReactNode {
  if (wrapWords(text, useWidth() - panelInset).length + 2 > rows) return undefined;
  return (
    <Panel title="The aim">
      <Paragraph text={text} />
    </Panel>
  );
}

/** The fringes or rows of a board, each in its colour. */
function useLayers({ spec }: Playing): Stages {
  const { fringes } = useLook().theme;
  const { layers } = useStage().settings;
  const list = Array.from({ length: layerCount(spec.shape, layers) }, (_, layer) => ({
    name: layer + 1,
    label: ` ${layer + 1} `,
    swatch: fringes.at(layer),
  }));
  return layers === 'rows'
    ? { title: 'Row', kind: 'rowSplits', list }
    : { title: 'Colour', kind: 'splits', list };
}
