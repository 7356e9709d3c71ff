import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Shape } from '../../../engine/board';
import { standingOf, startRecording, unrankedSetup } from '../../../engine/recording';
import { scoringOf } from '../../../engine/scores';
import type { Press } from '../../../ui/input';
import { useLook } from '../../../ui/look';
import { joinParts, type StatusText } from '../../../ui/page';
import type { Timing } from '../../../ui/play/clock';
import type { KeyHelp } from '../../../ui/play/help';
import { act, type Coaching, isInPlay, startAnother } from '../../../ui/play/model';
import { describeSitting, Results, type Stages } from '../../../ui/play/records';
import { HeroPanel, heroRows, PlayScreen, type Result } from '../../../ui/play/screen';
import { type Playing, usePlay } from '../../../ui/play/use-play';
import { leave } from '../../../ui/scene';
import { useStage } from '../../../ui/stage';
import type { PlayProps } from '../../../ui/view';
import { formatResult, plural } from '../../../ui/wording';
import { layerCount, lineSlide } from '../tiles';
import { digits, PuzzleBoard } from './board';
import {
  boardPropsOf,
  followMethod,
  numberPrompt,
  pressPuzzleKey,
  type Puzzle,
  slideCell,
  startPuzzle,
  updatePuzzle,
} from './play';
import { useCoach } from './use-coach';

// A game of one puzzle after another, as Sprint and Fewest are.

/** Runs such a game, with a clock if it has a `timing`. */
export function useSinglePuzzle<Rules, State>(
  props: PlayProps<Rules, State>,
  timing?: Timing<Puzzle<Rules, State>>,
): Playing<Puzzle<Rules, State>> {
  const { settings } = useStage();
  return usePlay(props, {
    digits,
    timing,
    start: (shared) => dealOn(startPuzzle(shared, settings)),
    update: (model, event) => dealOn(updatePuzzle(model, event, pressKey), model.coaching),
  });
}

/** In a run, the move that solves a board deals the next, and the coach carries on with that. */
function dealOn<Scene extends Puzzle>(model: Scene, coaching?: Coaching): Scene {
  const next = act(model, { type: 'continue' });
  return next === model
    ? model
    : followMethod({
        ...next,
        before: undefined,
        way: undefined,
        coaching: coaching === 'tip' ? undefined : coaching,
      });
}

function pressKey<Scene extends Puzzle>(model: Scene, key: Press): Scene | undefined {
  const { setup, ranked } = model.recording;
  if (isInPlay(model)) {
    if (key.name === 'hover') return slideHovered(model, key.target);
    if (key.name !== 'g') return pressPuzzleKey(model, key);
    // The day's one ranked attempt is too much to lose to a slip.
    return setup.daily && ranked ? { ...model, dialog: 'new' } : startAnother(model);
  }
  if (key.name === ' ' || key.name === 'enter') return startAnother(model);
  const again = { ...unrankedSetup(setup), rival: setup.rival };
  return key.name === 'r' ? leave(model, { scene: 'play', recording: startRecording(again) }) : undefined;
}

/** The pointer passes over many cells that cannot slide, and is told nothing about them. */
function slideHovered<Scene extends Puzzle>(model: Scene, cell: number | undefined): Scene {
  const canSlide = cell !== undefined && lineSlide(standingOf(model.recording).board, cell).length > 0;
  return canSlide ? slideCell({ ...model, message: undefined }, cell) : model;
}

type Props = {
  readonly play: Playing<Puzzle>;
  /** For the header of a window without a side column. */
  readonly figures: string;
  readonly note?: string;
  readonly status?: StatusText;
  /** The game's own key. */
  readonly hint: string;
  readonly help: KeyHelp;
  /** A small figure to show beside the best. */
  readonly aside: string;
  /** Takes the place of the board's fringes or rows. */
  readonly stages?: Stages;
  /** What the result adds to the count of moves. */
  readonly remark: string;
  /** Draws the figure that the game is played for. */
  readonly children: (columns: number, rows: number) => ReactNode;
};

/** The fringes or rows of a board, each in its colour. */
function useLayers(shape: Shape): Stages {
  const { theme } = useLook();
  const { layers } = useStage().settings;
  return {
    ...(layers === 'rows' ? { title: 'Row', kind: 'rowSplits' } : { title: 'Fringe', kind: 'splits' }),
    list: Array.from({ length: layerCount(shape, layers) }, (_, layer) => ({
      name: layer + 1,
      label: ` ${layer + 1} `,
      swatch: theme.fringes.at(layer),
    })),
  };
}

/** What the panels under the first take, but for a row for each split. */
const panelRows = 17;

export function SinglePuzzleScreen({
  hint,
  aside,
  stages,
  remark,
  children,
  ...screen
}: Props): ReactElement {
  const { play } = screen;
  const { model } = play;
  const coach = useCoach(play);
  const layers = useLayers(play.spec.shape);
  const { isSpoken } = useLook();
  // A tall column has a panel for the sitting, and stands in the middle of the board's height.
  const spareRows =
    (play.layout?.side?.rows ?? 0) - heroRows(play) - (stages ?? layers).list.length - panelRows;
  const top = Math.max(0, spareRows >> 1);
  const sitting =
    (spareRows < 0 || isSpoken) && joinParts(...describeSitting(play).slice(0, isSpoken ? 1 : undefined));
  const solved: Result = {
    title: 'Solved!',
    tone: 'good',
    detail: `${plural(standingOf(model.recording).moves, 'move')}${remark}.`,
    next: 'Space next',
    keys: ['r retry', 'v review', 'c share'],
    banner: 'Solved!',
  };
  return (
    <PlayScreen
      {...screen}
      coach={coach}
      status={screen.status ?? (sitting ? { text: `This sitting: ${sitting}`, isQuiet: true } : undefined)}
      keys={[hint, 'g give up']}
      prompt={numberPrompt(model)}
      result={isInPlay(model) ? undefined : solved}
      board={(geometry, celebration) => (
        <PuzzleBoard {...boardPropsOf(model, coach.step)} {...{ geometry, celebration }} />
      )}
    >
      {(room) => (
        <Box flexDirection="column" marginTop={top}>
          <HeroPanel
            title={scoringOf(model.recording.setup).label}
            best={formatResult(play.best)}
            {...{ room, play, aside }}
          >
            {children}
          </HeroPanel>
          <Results
            play={play}
            stages={stages ?? layers}
            room={{ ...room, rows: room.rows - heroRows(play) - top }}
          />
        </Box>
      )}
    </PlayScreen>
  );
}
