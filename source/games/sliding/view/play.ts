import { move } from '../../../engine/action';
import { type Direction, directionNames } from '../../../engine/board';
import { quote } from '../../../engine/input-error';
import { standingOf, startRecording, unrankedSetup } from '../../../engine/recording';
import type { Settings } from '../../../storage/settings';
import type { Press } from '../../../ui/input';
import { directionOf } from '../../../ui/keymap';
import type { OwnKeys, Play, PlayEvent } from '../../../ui/play/model';
import { act, actOr, isInPlay, refuse, startAnother, toggleCoach, updatePlay } from '../../../ui/play/model';
import { leave } from '../../../ui/scene';
import { methodMove } from '../coach/method';
import { lineSlide, reversed } from '../tiles';
import { steer } from './board';

// What the three puzzle games add to the shared model of play: their keys, and the way that tips follow.

/** A puzzle on screen. */
export type Puzzle<Rules = unknown, State = unknown> = Play<Rules, State> &
  Pick<Settings, 'arrows'> & {
    /** Unless this is set, a number or a click may push a whole row or column. */
    readonly slidesOneTile?: boolean;
    /** What is being typed. */
    readonly typed?: string;
    /** The shortest known way to solve the present board, kept up also when the player strays from the advice. */
    readonly way?: readonly Direction[];
    /** Whether the method is shown, and gives the tips and the coach's moves in place of the solver. */
    readonly followsMethod?: boolean;
  };

const longestTyped = 24;

/** `updatePlay`, with the puzzles' two kinds of advice. */
export function updatePuzzle<Scene extends Puzzle>(
  model: Scene,
  event: PlayEvent,
  own: OwnKeys<Scene>,
): Scene {
  return followMethod(keepWay(model, updatePlay(model, event, own)));
}

/** For Sprint and Fewest. In a run, the move that solves a board deals the next, and the coach carries on with that. */
export function updateSingle<Scene extends Puzzle>(model: Scene, event: PlayEvent): Scene {
  const updated = updatePuzzle(model, event, pressSingleKey);
  const dealt = act(updated, { type: 'continue' });
  if (dealt === updated) return updated;
  const coaching = model.coaching === 'tip' ? undefined : model.coaching;
  return followMethod({ ...dealt, before: undefined, way: undefined, coaching });
}

/** Once asked for, the method stays on beside whatever else the coach does, short of showing a whole solution. */
function followMethod<Scene extends Puzzle>(model: Scene): Scene {
  const { coaching, followsMethod, recording } = model;
  if (coaching === 'method') return followMethod({ ...model, coaching: undefined, followsMethod: true });
  if (!followsMethod) return model;
  if (coaching === 'solution') return leaveMethod(model);
  const moves = methodMove(standingOf(recording).board)?.moves.slice(0, 1);
  return { ...model, advice: moves && { moves, optimal: false } };
}

function leaveMethod<Scene extends Puzzle>(model: Scene): Scene {
  return { ...model, followsMethod: false, advice: undefined };
}

/** A search against the clock may do worse than the one before it, and tips that took each answer could circle. */
function keepWay<Scene extends Puzzle>(model: Scene, next: Scene): Scene {
  const { way, advice } = model;
  if (next.advice && next.advice !== advice)
    return way && way.length <= next.advice.moves.length
      ? { ...next, advice: { ...next.advice, moves: way } }
      : { ...next, way: next.advice.moves };

  const [from, to] = [model, next].map(({ recording }) => standingOf(recording).board);
  if (!way || from === to) return next;
  const played = lineSlide(from, to.cells.indexOf(0));
  const strayedAt = played.findIndex((direction, index) => direction !== way[index]);
  if (strayedAt >= 0)
    return { ...next, way: [...reversed(played.slice(strayedAt)), ...way.slice(strayedAt)] };
  const moves = way.slice(played.length);
  return { ...next, way: moves, advice: advice && { ...advice, moves } };
}

function pressSingleKey<Scene extends Puzzle>(model: Scene, key: Press): Scene | undefined {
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

/** The keys that all puzzles have. A tile moves by a direction, a click, or its number and Enter. */
export function pressPuzzleKey<Scene extends Puzzle>(model: Scene, key: Press): Scene | undefined {
  const { typed = '' } = model;
  const cleared = { ...model, typed: undefined };
  if (typed !== '' && key.name === 'enter') return slideNumber(cleared, typed);
  if (typed !== '' && key.name === 'escape') return cleared;
  const isNumber = key.name === 'paste' ? /^\s*\d+\s*$/.test(key.text ?? '') : /^\d$/.test(key.name);
  if (isNumber || key.name === 'backspace') return editTyped(model, { ...key, text: key.text?.trim() });

  const pressed = directionOf(key);
  if (pressed) {
    const reason = `${model.arrows === 'gap' ? 'The gap cannot move' : 'No tile can slide'} ${directionNames[pressed]}.`;
    return actOr(cleared, move(steer(pressed, model)), reason);
  }
  if (key.name === 'click' && key.target !== undefined) return slideCell(cleared, key.target);
  if (key.name === 'u') return actOr(cleared, { type: 'undo' }, 'There is no move to take back.');
  if (key.name === 'r') return actOr(cleared, { type: 'redo' }, 'There is nothing to redo.');
  if (key.name === 'm') return model.followsMethod ? leaveMethod(cleared) : toggleCoach(cleared, 'method');
  return key.name === 'paste' ? refuse(cleared, 'Pasted text is ignored here.') : undefined;
}

/** Backspace, or text, of which only printable ASCII is kept. */
export function editTyped<Scene extends Puzzle>(model: Scene, { name, text = '' }: Press): Scene {
  const { typed = '' } = model;
  const edited = name === 'backspace' ? typed.slice(0, -1) : typed + text.replace(/[^ -~]/g, '');
  if (edited.length > longestTyped)
    return refuse(model, `That ${name === 'paste' ? 'paste' : 'line'} is too long.`);
  return { ...model, typed: edited || undefined };
}

function slideNumber<Scene extends Puzzle>(model: Scene, digits: string): Scene {
  const { cells } = standingOf(model.recording).board;
  const cell = Number(digits) === 0 ? -1 : cells.indexOf(Number(digits));
  return cell < 0
    ? refuse(model, `No tile ${quote(digits, 8)}: they are 1 to ${cells.length - 1}.`)
    : slideCell(model, cell);
}

/** The pointer passes over many cells that cannot slide, and is told nothing about them. */
function slideHovered<Scene extends Puzzle>(model: Scene, cell: number | undefined): Scene {
  const canSlide = cell !== undefined && lineSlide(standingOf(model.recording).board, cell).length > 0;
  return canSlide ? slideCell({ ...model, message: undefined }, cell) : model;
}

function slideCell<Scene extends Puzzle>(model: Scene, cell: number): Scene {
  const { board } = standingOf(model.recording);
  const moves = lineSlide(board, cell);
  if (board.cells[cell] === 0) return refuse(model, 'That is the gap.');
  if (model.slidesOneTile && moves.length !== 1) return refuse(model, 'That tile is not beside the gap.');
  if (moves.length === 0) return refuse(model, 'That tile is not in line with the gap.');
  const slid = moves.reduce((played, direction) => act(played, move(direction)), model);
  return { ...slid, before: model.recording };
}
