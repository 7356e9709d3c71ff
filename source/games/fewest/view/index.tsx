import type { ReactElement } from 'react';
import type { Advice } from '../../../engine/coach';
import { noMoves } from '../../../engine/move-stack';
import { joinParts } from '../../../ui/page';
import { isInPlay, updatePlay } from '../../../ui/play/model';
import type { KeyHelp } from '../../../ui/play/help';
import { HeroPanel, heroRows, playKeys, PlayScreen } from '../../../ui/play/screen';
import { useCoach } from '../../../ui/play/use-coach';
import { usePlay } from '../../../ui/play/use-play';
import { ScoreLabel } from '../../../ui/score-label';
import { useStage } from '../../../ui/stage';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult, plural } from '../../../ui/wording';
import type { PuzzleRules } from '../../sliding';
import { startAttempt } from '../../sliding/rules';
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
  puzzleKeys,
  startPuzzle,
} from '../../sliding/view/play';
import { ResultsPanel } from '../../sliding/view/results';
import type { State } from '../rules';

const help: KeyHelp = {
  aim: "Put the tiles in order in as few moves as you can. There is no clock, and undo is free. Par is the coach's shortest solution.",
  keys: [...puzzleKeys, ['u r', 'take back, play again'], ['g', 'give up, and deal again']],
};

function Screen(props: PlayProps<PuzzleRules, State>): ReactElement {
  const { settings } = useStage();
  const play = usePlay(props, {
    digits,
    start: (shared) => startPuzzle(shared, settings),
    update: (model, event) => updatePlay(model, event, pressSinglePuzzleKey),
  });
  const { model } = play;
  useCoach(model, play.dispatch);
  const { setup, state } = model.recording;
  const { moves, dealt } = state.attempt;
  // A tip must not wait behind the search for par.
  const shortest = useShortest(setup, dealt, model.coaching !== undefined);
  const par = shortest ? `${shortest.optimal ? '' : 'at most '}${formatCount(shortest.moves.length)}` : '…';
  const best = formatResult(play.best);

  return (
    <PlayScreen
      play={play}
      figures={joinParts(`Moves ${formatCount(moves)}`, `Par ${par}`, `Best ${best}`)}
      {...(numberPrompt(model) ?? { keys: playKeys('u undo', 'g give up') })}
      result={
        isInPlay(model) ? undefined : solvedResult(`${plural(moves, 'move')}${againstPar(moves, shortest)}.`)
      }
      coachNote={coachNoteOf(model)}
      help={help}
      board={(geometry, celebration) => (
        <PuzzleBoard {...boardPropsOf(model)} {...{ geometry, celebration }} />
      )}
    >
      {(room) => (
        <>
          <HeroPanel title="Moves" {...{ room, play, best }}>
            {(columns, rows) => <ScoreLabel value={moves} {...{ columns, rows }} />}
          </HeroPanel>
          <ResultsPanel
            play={play}
            facts={[['Par', par, 'good']]}
            width={room.columns}
            height={room.rows - heroRows(play)}
          />
        </>
      )}
    </PlayScreen>
  );
}

function againstPar(moves: number, shortest: Advice | undefined): string {
  if (!shortest) return '';
  const over = moves - shortest.moves.length;
  if (over === 0) return shortest.optimal ? ': it cannot be done in fewer' : ': par';
  return `: ${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
}

const lesson = puzzleLesson(
  {
    id: 'fewest-moves',
    title: 'Fewest',
    paragraphs: [
      'One puzzle, no clock, and as few moves as you can.',
      'Undo takes a move off the count, and redo plays it again, so try a line and take it back.',
      "Par is the coach's shortest solution. For this board it is 4.",
    ],
  },
  [1, 2, 3, 4, 8, 5, 7, 6, 0],
);

export const view: View<PuzzleRules, State> = {
  Screen,
  Picture: PuzzlePicture,
  digits,
  sample: ({ size }) => ({ attempt: startAttempt(sampleBoard(size, 'par')), undone: noMoves }),
  lessons: [basics, lesson, method],
};
