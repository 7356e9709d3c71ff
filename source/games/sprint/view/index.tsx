import type { ReactElement } from 'react';
import { formatShape, square } from '../../../engine/board';
import { seedFrom } from '../../../engine/random';
import { averageOf } from '../../../engine/records';
import { joinParts } from '../../../ui/page';
import type { Timing } from '../../../ui/play/clock';
import type { KeyHelp } from '../../../ui/play/help';
import { isInPlay } from '../../../ui/play/model';
import type { Stages } from '../../../ui/play/records';
import type { PlayProps, View } from '../../../ui/view';
import { formatScore } from '../../../ui/wording';
import { solvedBoard } from '../../sliding/tiles';
import { type PuzzleLesson, puzzleView, sampleBoard } from '../../sliding/view/parts';
import type { Puzzle } from '../../sliding/view/play';
import { SinglePuzzleScreen, useSinglePuzzle } from '../../sliding/view/screen';
import { useShortest } from '../../sliding/view/use-coach';
import { boardCount, isClockRunning, type Rules, shapeAt, standing, start, type State } from '../rules';

const timing: Timing<Puzzle<Rules, State>> = {
  isRunning: ({ recording }) => isClockRunning(recording.state),
  isRace: () => true,
  // Every move has its time, and a killed process loses none.
  logsBefore: () => true,
};

const help: KeyHelp = {
  aim: 'Put the tiles in order, with the gap last, as fast as you can. A click or a typed number slides a whole line.',
  keys: [
    ['u', 'slide back, as a move'],
    ['Space', 'pause; after a solve, next'],
    ['g', 'give up, and deal again'],
  ],
};

function stagesOf(rules: Rules): Stages {
  const list = Array.from({ length: boardCount(rules) }, (_, stage) => ({
    name: stage + 1,
    label: rules.relay ? formatShape(shapeAt(rules, stage), '×') : String(stage + 1),
  }));
  return { title: 'Board', kind: 'splits', list };
}

function Screen(props: PlayProps<Rules, State>): ReactElement {
  const play = useSinglePuzzle(props, timing);
  const { model, layout, games, runningTime = '' } = play;
  const { setup, state } = model.recording;
  const { moves, ms, attempt, cleared } = state;
  const boards = boardCount(setup.rules);
  const isHeld = isInPlay(model) || attempt.dealt.cells.length > 16 || boards > 1;
  const shortest = useShortest(setup, attempt.dealt, isHeld);
  const pace = ms > 0 && !play.isClockHidden ? `${((1000 * moves) / ms).toFixed(1)} moves/s` : '';
  const average = (count: number): string => `ao${count} ${formatScore(setup, averageOf(count, games))}`;
  const brief = !layout?.side && joinParts(pace, play.earlierBest && joinParts(average(5), average(12)));
  const text = moves === 0 ? 'The clock starts with your first move.' : brief;
  return (
    <SinglePuzzleScreen
      {...{ play, help }}
      note={boards > 1 ? `Board ${Math.min(boards, cleared.length + 1)}/${boards}` : ''}
      status={text ? { text, isQuiet: true } : undefined}
      keys={['Space pause', 'g give up']}
      aside={pace}
      stages={boards > 1 ? stagesOf(setup.rules) : undefined}
      remark={` in ${runningTime}${shortest?.optimal ? `; the fewest is ${shortest.moves.length}` : ''}`}
    />
  );
}

const lesson: PuzzleLesson = {
  id: 'sprint',
  title: 'Sprint',
  paragraphs: [
    'One puzzle against the clock, which starts with your first move. Space pauses.',
    'A click or a number slides a whole line. Each colour is one row-and-column L of the goal.',
    'ao5 is your last five times, averaged without the best and the worst.',
  ],
  cells: solvedBoard(square(4)).cells,
};

export const view: View<Rules, State> = {
  ...puzzleView(standing, lesson),
  Screen,
  sample: (rules) => start(rules, seedFrom('sprint'), sampleBoard(rules.size, 'sprint')),
};
