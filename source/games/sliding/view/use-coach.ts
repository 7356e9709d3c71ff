import { useState } from 'react';
import { type Board, directionNames, placeOf } from '../../../engine/board';
import type { Advice } from '../../../engine/coach';
import { standingOf } from '../../../engine/recording';
import type { Variant } from '../../../engine/scores';
import { type Guidance, inWords } from '../../../ui/guidance';
import { arrows } from '../../../ui/keymap';
import type { PlayCoach } from '../../../ui/play/screen';
import { describeCoachSpeed, useAdvice } from '../../../ui/play/use-advice';
import type { Playing } from '../../../ui/play/use-play';
import { type UseAnswer, useAnswer } from '../../../ui/use-answer';
import { plural } from '../../../ui/wording';
import type { questions } from '../coach';
import type { MethodStep } from '../coach/method';
import { movableTiles } from '../tiles';
import { steer, tileName } from './board';
import type { Puzzle } from './play';

const useSolver: UseAnswer<typeof questions> = useAnswer;

/** With the wait for its tables, this keeps a tip within a second. */
const tipMs = 500;
/** What fits the coach's panel. */
const shownMoves = 45;

/** The coach of a puzzle in play, and the method's next step while that is asked for. */
export function useCoach(play: Playing<Puzzle>): PlayCoach & { readonly step?: MethodStep } {
  const { model } = play;
  const { coaching, recording } = model;
  const { board, hidden } = standingOf(recording);
  useAdvice(play, coaching !== undefined && coaching !== 'method', tipMs);
  const step = useSolver(recording.setup, 'nextStep', coaching === 'method' && { board, hidden });
  return {
    offers: ['t tip', 'p play', 'm method'],
    guidance: coaching === 'method' ? describeStep(step, board) : coaching && describeAdvice(model),
    step,
  };
}

/** The way on from a board in a study, while there is a board. */
export function useGuidance(variant: Variant, board: Board | false): Guidance {
  const way = useSolver(variant, 'advise', board && { board, ms: 1000 });
  const text =
    way &&
    `${way.optimal ? 'Exactly' : 'At most'} ${plural(way.moves.length, 'move')} to go. The marked tile starts that way.`;
  return { ...inWords('Coach', [text ?? 'Thinking…']), pointer: way?.moves.at(0) };
}

/**
 * The shortest solution that the coach can find for a game's deal. Boards of up to 16 cells are worth the wait for a
 * proof. The search is put off while `isHeld`.
 */
export function useShortest(variant: Variant, board: Board, isHeld: boolean): Advice | undefined {
  const [shortest, onAnswer] = useState<Advice>();
  const ms = board.cells.length <= 16 ? 10_000 : 2000;
  useSolver(variant, 'advise', !shortest && !isHeld && { board, ms }, { onAnswer });
  return shortest;
}

function describeStep(step: MethodStep | undefined, board: Board): Guidance {
  if (!step) return inWords('Method', ['Thinking…']);
  const places = step.homes.map((home) => placeOf(home, board));
  const where = (['row', 'column'] as const).map((line) => {
    const numbers = [...new Set(places.map((place) => place[line] + 1))];
    return `${line}${numbers.length > 1 ? 's' : ''} ${numbers.join(' and ')}`;
  });
  const fewest = `${plural(step.moves.length, 'move')} at the fewest`;
  return inWords('Method', [step.text, fewest, `◇ marks ${where.join(', ')}`]);
}

function describeAdvice(model: Puzzle): Guidance {
  const { coaching, advice } = model;
  const left = advice ? [`${advice.optimal ? 'Exactly' : 'At most'} ${advice.moves.length} to go`] : [];
  if (coaching === 'auto') return inWords('Coach', [describeCoachSpeed(model), ...left]);
  const direction = advice?.moves.at(0);
  if (!advice || !direction) return inWords('Coach', ['Thinking…']);
  if (coaching === 'solution') {
    const keys = advice.moves.slice(0, shownMoves).map((each) => arrows[steer(each, model)]);
    const groups = keys.join('').replace(/.{3}(?=.)/g, '$& ');
    return inWords('Solution', [groups + (advice.moves.length > shownMoves ? ' …' : ''), ...left]);
  }
  const { board, hidden = [] } = standingOf(model.recording);
  const tile = movableTiles(board).find((each) => each.direction === direction)?.tile ?? 0;
  const what = model.arrows === 'gap' ? 'the gap' : tileName(tile, hidden);
  return inWords('Coach', [`Move ${what} ${directionNames[steer(direction, model)]}`, ...left]);
}
