import type { ReactElement } from 'react';
import { square } from '../../../engine/board';
import { averageOf } from '../../../engine/scores';
import { useTimer } from '../../../ui/animation';
import { BigText } from '../../../ui/big-text';
import { joinParts, type Prompt } from '../../../ui/page';
import { isInPlay } from '../../../ui/play/model';
import { HeroPanel, heroRows, type KeyHelp, playKeys, PlayScreen } from '../../../ui/play/screen';
import { usePlay } from '../../../ui/play/use-play';
import { useStage } from '../../../ui/stage';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult, formatScore, formatTime, plural } from '../../../ui/wording';
import type { PuzzleRules } from '../../sliding';
import { startAttempt } from '../../sliding/rules';
import { solvedBoard } from '../../sliding/tiles';
import { digits, PuzzleBoard } from '../../sliding/view/board';
import {
  basics,
  method,
  puzzleLesson,
  PuzzlePicture,
  ResultsPanel,
  sampleBoard,
  solvedResult,
  useShortest,
} from '../../sliding/view/parts';
import { boardPropsOf, coachNoteOf, numberPrompt, puzzleKeys, startPuzzle } from '../../sliding/view/play';
import { isClockRunning, type State } from '../rules';
import { isTicking, type PlaySprint, update } from './update';

const tickMs = 100;

const help: KeyHelp = {
  aim: 'Put the tiles in order, with the gap last, as fast as you can. A number or a click slides a whole row or column.',
  keys: [...puzzleKeys, ['u', 'slide back, as a move'], ['Space', 'pause']],
};

function Screen(props: PlayProps<PuzzleRules, State>): ReactElement {
  const { services, settings } = useStage();
  const play = usePlay(props, {
    digits,
    update,
    start: (shared): PlaySprint => ({
      ...startPuzzle(shared, settings),
      isPaused: props.isResumed && isClockRunning(shared.recording.state),
    }),
  });
  const { model, dispatch, layout, games } = play;
  const { setup, state } = model.recording;
  const { moves, dealt } = state.attempt;
  const isSolved = !isInPlay(model);
  const shortest = useShortest(setup, dealt, !isSolved || dealt.cells.length > 16);
  useTimer(isTicking(model) ? tickMs : undefined, () =>
    dispatch({ type: 'tick', at: services.clock(), isHidden: !layout }),
  );

  // A running clock would never let a screen reader finish a sentence.
  const isQuiet = services.isSpoken && isTicking(model);
  const time = isQuiet ? 'running' : formatTime(state.ms, isSolved ? 2 : 1);
  const pace = state.ms > 0 && !isQuiet ? ((1000 * moves) / state.ms).toFixed(1) : '-';
  const best = formatResult(play.best);
  const fewest = shortest?.optimal ? `; the fewest is ${shortest.moves.length}` : '';
  const averages = [5, 12].map((count) => `ao${count} ${formatScore(setup, averageOf(count, games))}`);

  return (
    <PlayScreen
      play={play}
      figures={joinParts(`Time ${time}`, `Best ${best}`, `Moves ${formatCount(moves)}`)}
      {...promptOf(model, layout?.side ? undefined : joinParts(`${pace}/s`, ...averages))}
      result={isSolved ? solvedResult(`${plural(moves, 'move')}${fewest}.`) : undefined}
      coachNote={coachNoteOf(model)}
      help={help}
      board={(geometry, celebration) =>
        model.isPaused ? (
          <PuzzleBoard board={solvedBoard(dealt)} geometry={geometry} isCovered={() => true} />
        ) : (
          <PuzzleBoard {...boardPropsOf(model)} {...{ geometry, celebration }} />
        )
      }
    >
      {(room) => (
        <>
          <HeroPanel title="Time" {...{ room, play, best }}>
            {(columns, rows) => <BigText text={time} {...{ columns, rows }} />}
          </HeroPanel>
          <ResultsPanel
            games={games}
            facts={[['Moves a second', pace]]}
            width={room.columns}
            height={room.rows - heroRows(play)}
          />
        </>
      )}
    </PlayScreen>
  );
}

function promptOf(model: PlaySprint, figures: string | undefined): Prompt {
  if (model.isPaused)
    return {
      status: { text: 'Paused', tone: 'accent', isQuestion: true },
      keys: ['Space resume', 'n new', 'Esc menu', 'q quit'],
    };
  const text = model.recording.state.attempt.moves === 0 ? 'The clock starts with your first move.' : figures;
  return (
    numberPrompt(model) ?? {
      status: text ? { text, isQuiet: true } : undefined,
      keys: playKeys('Space pause'),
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
  // A look at a paused solve would be thinking time off the clock.
  Picture: (props) =>
    props.isGlimpse && isClockRunning(props.state) ? (
      <PuzzleBoard
        board={solvedBoard(props.state.attempt.board)}
        geometry={props.geometry}
        isCovered={() => true}
      />
    ) : (
      <PuzzlePicture {...props} />
    ),
  isPuzzle: true,
  digits,
  sample: ({ size }) => ({ attempt: startAttempt(sampleBoard(size, 'sprint')), ms: 0 }),
  lessons: [basics, lesson, method],
};
