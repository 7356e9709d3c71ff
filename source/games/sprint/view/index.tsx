import type { ReactElement } from 'react';
import { square } from '../../../engine/board';
import { averageOf } from '../../../engine/scores';
import { BigText } from '../../../ui/big-text';
import { joinParts, type Prompt } from '../../../ui/page';
import type { Timing } from '../../../ui/play/clock';
import { isInPlay, updatePlay } from '../../../ui/play/model';
import type { KeyHelp } from '../../../ui/play/help';
import { HeroPanel, heroRows, playKeys, PlayScreen } from '../../../ui/play/screen';
import { useCoach } from '../../../ui/play/use-coach';
import { usePlay } from '../../../ui/play/use-play';
import { useStage } from '../../../ui/stage';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult, formatScore, plural } from '../../../ui/wording';
import type { PuzzleRules } from '../../sliding';
import { startAttempt } from '../../sliding/rules';
import { solvedBoard } from '../../sliding/tiles';
import { digits, PuzzleBoard } from '../../sliding/view/board';
import {
  basics,
  method,
  puzzleLesson,
  PuzzlePicture,
  sampleBoard,
  solvedResult,
  useShortest,
} from '../../sliding/view/parts';
import {
  boardPropsOf,
  coachNoteOf,
  numberPrompt,
  pressSinglePuzzleKey,
  type Puzzle,
  puzzleKeys,
  startPuzzle,
} from '../../sliding/view/play';
import { ResultsPanel } from '../../sliding/view/results';
import { isClockRunning, type State } from '../rules';

const timing: Timing<Puzzle<PuzzleRules, State>> = {
  isRunning: ({ recording }) => isClockRunning(recording.state),
  isRace: () => true,
  // Every move has its time, and a killed process loses none.
  logsBefore: () => true,
};

const help: KeyHelp = {
  aim: 'Put the tiles in order, with the gap last, as fast as you can. A number or a click slides a whole row or column.',
  keys: [
    ...puzzleKeys,
    ['u', 'slide back, as a move'],
    ['Space', 'pause; after a solve, next'],
    ['g', 'give up, and deal again'],
  ],
};

function Screen(props: PlayProps<PuzzleRules, State>): ReactElement {
  const { settings } = useStage();
  const play = usePlay(props, {
    digits,
    timing,
    start: (shared) => startPuzzle(shared, settings),
    update: (model, event) => updatePlay(model, event, pressSinglePuzzleKey),
  });
  const { model, layout, games, runningTime: time = '' } = play;
  useCoach(model, play.dispatch);
  const { setup, state } = model.recording;
  const { moves, dealt } = state.attempt;
  const isSolved = !isInPlay(model);
  const shortest = useShortest(setup, dealt, !isSolved || dealt.cells.length > 16);
  const pace = state.ms > 0 && !play.isClockHidden ? ((1000 * moves) / state.ms).toFixed(1) : '-';
  const best = formatResult(play.best);
  const fewest = shortest?.optimal ? `; the fewest is ${shortest.moves.length}` : '';
  const average = (count: number): string => `ao${count} ${formatScore(setup, averageOf(count, games))}`;

  return (
    <PlayScreen
      play={play}
      figures={joinParts(`Time ${time}`, `Best ${best}`, `Moves ${formatCount(moves)}`)}
      {...promptOf(model, layout?.side ? undefined : joinParts(`${pace}/s`, average(5), average(12)))}
      result={isSolved ? solvedResult(`${plural(moves, 'move')}${fewest}.`) : undefined}
      coachNote={coachNoteOf(model)}
      help={help}
      board={(geometry, celebration) => (
        <PuzzleBoard {...boardPropsOf(model)} {...{ geometry, celebration }} />
      )}
    >
      {(room) => (
        <>
          <HeroPanel title="Time" {...{ room, play, best }}>
            {(columns, rows) => <BigText text={time} {...{ columns, rows }} />}
          </HeroPanel>
          <ResultsPanel
            play={play}
            facts={[['Moves a second', pace]]}
            width={room.columns}
            height={room.rows - heroRows(play)}
          />
        </>
      )}
    </PlayScreen>
  );
}

function promptOf(model: Puzzle<PuzzleRules, State>, figures: string | undefined): Prompt {
  const text = model.recording.state.attempt.moves === 0 ? 'The clock starts with your first move.' : figures;
  return (
    numberPrompt(model) ?? {
      status: text ? { text, isQuiet: true } : undefined,
      keys: playKeys('Space pause', 'g give up'),
    }
  );
}

const lesson = puzzleLesson(
  {
    id: 'sprint',
    title: 'Sprint',
    paragraphs: [
      'One puzzle against the clock, which starts with your first move. Space pauses.',
      'A click or a number slides a whole line. Each colour is one row-and-column L of the goal.',
      'ao5 is your last five times, averaged without the best and the worst.',
    ],
  },
  solvedBoard(square(4)).cells,
);

export const view: View<PuzzleRules, State> = {
  Screen,
  Picture: PuzzlePicture,
  digits,
  sample: ({ size }) => ({ attempt: startAttempt(sampleBoard(size, 'sprint')), ms: 0 }),
  lessons: [basics, lesson, method],
};
