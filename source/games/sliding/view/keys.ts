import { move } from '../../../engine/action';
import { directionNames } from '../../../engine/board';
import { attemptOf, type PuzzleState } from '../../index';
import { quote } from '../../../engine/input-error';
import { lineSlide } from '../tiles';
import type { Press } from '../../../ui/input-router';
import { steer } from '../../../ui/steering';
import { act, type Play, refuse } from '../../../ui/play/model';
import { directionOf } from '../../../ui/play/update';

type Puzzle = Play<PuzzleState>;

const longestLine = 24;

/** The ways to move a tile, in both puzzle games: a direction, a click, or a number and Enter. */
export function pressPuzzleKey<Model extends Puzzle>(model: Model, key: Press): Model | undefined {
  const { line = '', arrows } = model;
  if (line !== '' && key.name === 'enter') return slideNumber({ ...model, line: undefined }, line);
  if (line !== '' && key.name === 'escape') return { ...model, line: undefined };
  const isNumber = key.name === 'paste' ? /^\s*\d+\s*$/.test(key.text ?? '') : /^\d$/.test(key.name);
  if (isNumber || key.name === 'backspace') return editLine(model, { ...key, text: key.text?.trim() });

  const cleared = { ...model, line: undefined };
  const orRefuse = (next: Model, message: string): Model =>
    next === cleared ? refuse(cleared, message) : next;
  const pressed = directionOf(key);
  if (pressed) {
    const reason = `${arrows === 'gap' ? 'The gap cannot move' : 'No tile can slide'} ${directionNames[pressed]}.`;
    return orRefuse(act(cleared, move(steer(pressed, arrows))), reason);
  }
  if (key.target !== undefined) return slideCell(cleared, key.target);
  if (key.name === 'u') return orRefuse(act(cleared, { type: 'undo' }), 'There is no move to take back.');
  if (key.name === 'r') return refuse(cleared, 'The puzzles have no redo.');
  return key.name === 'paste' ? refuse(cleared, 'Pasted text is ignored here.') : undefined;
}

/** Backspace, or text, of which only printable ASCII is kept. */
export function editLine<Model extends Puzzle>(model: Model, { name, text = '' }: Press): Model {
  const { line = '' } = model;
  const edited = name === 'backspace' ? line.slice(0, -1) : line + text.replace(/[^ -~]/g, '');
  if (edited.length > longestLine)
    return refuse(model, `That ${name === 'paste' ? 'paste' : 'line'} is too long.`);
  return { ...model, line: edited || undefined };
}

function slideNumber<Model extends Puzzle>(model: Model, digits: string): Model {
  const { board } = attemptOf(model.recording.state);
  const cell = Number(digits) === 0 ? -1 : board.indexOf(Number(digits));
  return cell < 0
    ? refuse(model, `No tile ${quote(digits, 8)}: they are 1 to ${board.length - 1}.`)
    : slideCell(model, cell);
}

function slideCell<Model extends Puzzle>(model: Model, cell: number): Model {
  const { state } = model.recording;
  const { board } = attemptOf(state);
  const moves = lineSlide(board, cell);
  if (board[cell] === 0) return refuse(model, 'That is the gap.');
  if (state.game === 'speedslide' && moves.length !== 1)
    return refuse(model, 'That tile is not beside the gap.');
  if (moves.length === 0) return refuse(model, 'That tile is not in line with the gap.');
  return { ...moves.reduce((played, direction) => act(played, move(direction)), model), before: state };
}
