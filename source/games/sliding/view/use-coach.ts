import { useState } from 'react';
import { type Board, type Direction, directionNames, placeOf } from '../../../engine/board';
import type { Advice } from '../../../engine/coach';
import { standingOf } from '../../../engine/recording';
import type { Variant } from '../../../engine/scores';
import { type Guidance, inWords } from '../../../ui/guidance';
import { arrows } from '../../../ui/keymap';
import { joinParts } from '../../../ui/page';
import { isInPlay } from '../../../ui/play/model';
import type { PlayCoach } from '../../../ui/play/screen';
import { describeCoachSpeed, useAdvice } from '../../../ui/play/use-advice';
import type { Playing } from '../../../ui/play/use-play';
import { type UseAnswer, useAnswer } from '../../../ui/use-answer';
import { plural } from '../../../ui/wording';
import type { questions } from '../coach';
import { methodTip, type MethodTip, tileName } from '../coach/explain';
import { movableTiles } from '../tiles';
import { steer } from './board';
import type { Puzzle } from './play';

const useSolver: UseAnswer<typeof questions> = useAnswer;

const tipMs = 500;
/** Where a proof can be had, the first tip comes from a mere glance, and the proof follows. */
const glanceMs = 30;
const proofMs = 10_000;
/** What fits the coach's panel. */
const shownMoves = 45;

function isProvable({ cells }: Board): boolean {
  return cells.length <= 16;
}

/** The coach of a puzzle in play, and the method's next step while that is asked for. */
export function useCoach(play: Playing<Puzzle>): PlayCoach & { readonly step?: MethodTip } {
  const { model, dispatch } = play;
  const { coaching, recording, advice, followsMethod } = model;
  const { board, hidden } = standingOf(recording);
  const isSolving = coaching !== undefined && !followsMethod;
  useAdvice(play, isSolving, isProvable(board) && coaching !== 'auto' ? glanceMs : tipMs);
  const isUnproved = isSolving && isProvable(board) && advice?.optimal === false;
  useSolver(recording.setup, 'advise', isUnproved && { board, ms: proofMs }, {
    onAnswer: (proof) => dispatch({ type: 'advice', board, advice: proof }),
  });
  const step = followsMethod && isInPlay(model) ? methodTip(board, hidden) : undefined;
  const guidance = step ? describeStep(step, model) : coaching && describeAdvice(model);
  return { offers: ['t tip', 'p play', 'm method'], guidance, step };
}

/** The way on from a board in a study, while there is a board. */
export function useGuidance(variant: Variant, board: Board | false): Guidance {
  const way = useSolver(variant, 'advise', board && { board, ms: 1000 });
  if (!way) return inWords('Coach', ['Thinking…']);
  const left = `${way.optimal ? 'Exactly' : 'At most'} ${plural(way.moves.length, 'move')} to go.`;
  return { ...inWords('Coach', [`${left} The marked tile starts that way.`]), pointer: way.moves.at(0) };
}

/** The shortest solution that the coach can find for a game's deal. The search is put off while `isHeld`. */
export function useShortest(variant: Variant, board: Board, isHeld: boolean): Advice | undefined {
  const [shortest, onAnswer] = useState<Advice>();
  const ms = isProvable(board) ? proofMs : 2000;
  useSolver(variant, 'advise', !shortest && !isHeld && { board, ms }, { onAnswer });
  return shortest;
}

/** Says how to go about the step, and when a move is asked for, why that one. */
function describeStep({ goal, how, move, why, tiles, homes }: MethodTip, model: Puzzle): Guidance {
  const { coaching, recording } = model;
  if (coaching)
    return inWords('Method', [coaching === 'auto' ? describeCoachSpeed(model) : nameTip(move, model), why]);
  const places = homes.map((home) => placeOf(home, standingOf(recording).board));
  const where = (['row', 'column'] as const).map((line) => {
    const numbers = [...new Set(places.map((place) => place[line] + 1))];
    return `${line}${numbers.length > 1 ? 's' : ''} ${numbers.join(' and ')}`;
  });
  // A hidden tile has no number to tell where it belongs.
  const aim = tiles.length < homes.length ? `${goal}, at ${where.join(', ')}` : goal;
  // Where only one of the two fits, the marks on the board stand in for the aim.
  return { ...inWords('Method', [aim, how]), line: joinParts(how, aim) };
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
  return inWords('Coach', [nameTip(direction, model), ...left]);
}

function nameTip(direction: Direction, model: Puzzle): string {
  const { board, hidden = [] } = standingOf(model.recording);
  const tile = movableTiles(board).find((each) => each.direction === direction)?.tile ?? 0;
  const what = model.arrows === 'gap' ? 'the gap' : tileName(tile, hidden);
  return `Move ${what} ${directionNames[steer(direction, model)]}`;
}
