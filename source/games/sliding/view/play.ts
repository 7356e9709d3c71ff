import { move } from '../../../engine/action';
import { directionNames, placeOf } from '../../../engine/board';
import { quote } from '../../../engine/input-error';
import { standingOf, startRecording, unrankedSetup } from '../../../engine/recording';
import type { Settings } from '../../../storage/settings';
import type { Press } from '../../../ui/input';
import { arrows, directionOf } from '../../../ui/keymap';
import type { Prompt } from '../../../ui/page';
import {
  act,
  actOr,
  adviceOf,
  coachSpeeds,
  isInPlay,
  type Play,
  refuse,
  startAnother,
  tipOf,
  toggleCoach,
} from '../../../ui/play/model';
import type { KeyHelp } from '../../../ui/play/help';
import type { CoachNote } from '../../../ui/play/screen';
import { leave } from '../../../ui/scene';
import { plural } from '../../../ui/wording';
import { lineSlide, movableTiles } from '../tiles';
import { type PuzzleBoardProps, steer, tileName } from './board';

/** A puzzle on screen. */
export type Puzzle<Rules = unknown, State = unknown> = Play<Rules, State> &
  Pick<Settings, 'arrows'> & {
    /** Whether a number or a click may push a whole row or column. */
    readonly slidesLines: boolean;
    readonly slidesOnHover: boolean;
    /** What is being typed. */
    readonly line?: string;
  };

const longestLine = 24;
/** What fits the coach's panel. */
const shownMoves = 45;

export function startPuzzle<Rules, State>(
  play: Play<Rules, State>,
  { arrows, hover }: Settings,
): Puzzle<Rules, State> {
  return { ...play, arrows, slidesLines: true, slidesOnHover: hover };
}

/** The keys of a game that is one puzzle after another. */
export function pressSinglePuzzleKey<Scene extends Puzzle>(model: Scene, key: Press): Scene | undefined {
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

/** The keys that all puzzles have. A tile moves by a direction, a click, or its number and Enter. */
export function pressPuzzleKey<Scene extends Puzzle>(model: Scene, key: Press): Scene | undefined {
  const { line = '' } = model;
  const cleared = { ...model, line: undefined };
  if (line !== '' && key.name === 'enter') return slideNumber(cleared, line);
  if (line !== '' && key.name === 'escape') return cleared;
  const isNumber = key.name === 'paste' ? /^\s*\d+\s*$/.test(key.text ?? '') : /^\d$/.test(key.name);
  if (isNumber || key.name === 'backspace') return editLine(model, { ...key, text: key.text?.trim() });

  const pressed = directionOf(key);
  if (pressed) {
    const reason = `${model.arrows === 'gap' ? 'The gap cannot move' : 'No tile can slide'} ${directionNames[pressed]}.`;
    return actOr(cleared, move(steer(pressed, model)), reason);
  }
  if (key.name === 'click' && key.target !== undefined) return slideCell(cleared, key.target);
  if (key.name === 'u') return actOr(cleared, { type: 'undo' }, 'There is no move to take back.');
  if (key.name === 'r') return actOr(cleared, { type: 'redo' }, 'There is nothing to redo.');
  if (key.name === 'm') return toggleCoach(cleared, 'method');
  return key.name === 'paste' ? refuse(cleared, 'Pasted text is ignored here.') : undefined;
}

/** Backspace, or text, of which only printable ASCII is kept. */
export function editLine<Scene extends Puzzle>(model: Scene, { name, text = '' }: Press): Scene {
  const { line = '' } = model;
  const edited = name === 'backspace' ? line.slice(0, -1) : line + text.replace(/[^ -~]/g, '');
  if (edited.length > longestLine)
    return refuse(model, `That ${name === 'paste' ? 'paste' : 'line'} is too long.`);
  return { ...model, line: edited || undefined };
}

function slideNumber<Scene extends Puzzle>(model: Scene, digits: string): Scene {
  const { cells } = standingOf(model.recording).board;
  const cell = Number(digits) === 0 ? -1 : cells.indexOf(Number(digits));
  return cell < 0
    ? refuse(model, `No tile ${quote(digits, 8)}: they are 1 to ${cells.length - 1}.`)
    : slideCell(model, cell);
}

function slideCell<Scene extends Puzzle>(model: Scene, cell: number): Scene {
  const { board } = standingOf(model.recording);
  const moves = lineSlide(board, cell);
  if (board.cells[cell] === 0) return refuse(model, 'That is the gap.');
  if (!model.slidesLines && moves.length !== 1) return refuse(model, 'That tile is not beside the gap.');
  if (moves.length === 0) return refuse(model, 'That tile is not in line with the gap.');
  return {
    ...moves.reduce((played, direction) => act(played, move(direction)), model),
    before: model.recording,
  };
}

/** The prompt while a tile's number is being typed. */
export function numberPrompt({ line }: Puzzle): Prompt | undefined {
  return line
    ? { status: { text: `Tile ${line}_` }, keys: ['Enter slide', 'Backspace edit', 'Esc cancel'] }
    : undefined;
}

/** What the board of a puzzle in play shows. */
export function boardPropsOf(model: Puzzle): Omit<PuzzleBoardProps, 'geometry'> {
  return {
    board: standingOf(model.recording).board,
    before: model.before && standingOf(model.before).board,
    pointer: tipOf(model),
    step: model.coaching === 'method' ? model.step : undefined,
    isClickable: isInPlay(model),
    isHoverable: model.slidesOnHover && model.slidesLines,
  };
}

export function coachNoteOf(model: Puzzle): CoachNote {
  const { coaching, step } = model;
  if (coaching === 'method') {
    if (!step) return { title: 'Method', lines: ['Thinking…'] };
    const places = step.homes.map((home) => placeOf(home, standingOf(model.recording).board));
    const where = (['row', 'column'] as const).map((line) => {
      const numbers = [...new Set(places.map((place) => place[line] + 1))];
      return `${line}${numbers.length > 1 ? 's' : ''} ${numbers.join(' and ')}`;
    });
    const fewest = `${plural(step.moves.length, 'move')} at the fewest`;
    return { title: 'Method', lines: [step.text, fewest, `◇ marks ${where.join(', ')}`] };
  }
  const advice = adviceOf(model);
  const left = advice ? [`${advice.optimal ? 'Exactly' : 'At most'} ${advice.moves.length} to go`] : [];
  if (coaching === 'auto')
    return { title: 'Coach', lines: [`Coach plays ${coachSpeeds[model.speed]}/s`, ...left] };
  const direction = advice?.moves.at(0);
  if (!advice || !direction) return { title: 'Coach', lines: ['Thinking…'] };
  if (coaching === 'solution') {
    const keys = advice.moves.slice(0, shownMoves).map((each) => arrows[steer(each, model)]);
    const groups = keys.join('').replace(/.{3}(?=.)/g, '$& ');
    return { title: 'Solution', lines: [groups + (advice.moves.length > shownMoves ? ' …' : ''), ...left] };
  }
  const { board, hidden = [] } = standingOf(model.recording);
  const tile = movableTiles(board).find((each) => each.direction === direction)?.tile ?? 0;
  const what = model.arrows === 'gap' ? 'the gap' : tileName(tile, hidden);
  return { title: 'Coach', lines: [`Move ${what} ${directionNames[steer(direction, model)]}`, ...left] };
}

/** The lines that every puzzle's help has. */
export const puzzleKeys: KeyHelp['keys'] = [
  ['12 Enter', 'or a click: slide that tile'],
  ['m', "the method's next step"],
];
