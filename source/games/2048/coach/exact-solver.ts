import { type Board, fillBoard, type Shape } from '../../../engine/board';
import { orientations } from '../tiles';
import { exponentOf, slideLine } from './board-store';

// Perfect play on small boards. A board's key is its exponents as the digits of one number: the least such number that
// turning and mirroring can give. A table has, by key, the chance of each board that a game can reach by a move.

export const mostExactCells = 9;
/** The boards on the way to 1024 on 3×3 would not fit in 64 MB. */
export const highestExactGoal = 512;

export type Task = Shape & { readonly twos: number; readonly goal: number };

const base = exponentOf(highestExactGoal);
/** Added to the keys of a board that holds the goal, which makes them negative. */
const goalMark = -(base ** mostExactCells);
const symmetryCount = 8;
/** Chances are stored as whole numbers up to this. */
const certain = 0xffff;
const bytesPerPlace = 6;
/** The boards of the largest task, 512 on 3×3. */
const mostBoards = 8_800_000;
/** A table grows fourfold when it is 80% full. From this size, the largest task ends at 72 MB. */
const firstPlaces = 12_000_000 / 4 ** 5;
/** Each move adds at least 2 to the sum, and every tile is at most half the goal. */
const mostMoves = (mostExactCells * highestExactGoal) / 4;

/** A hash table in plain bytes. A key of 0, the empty board, marks a free place. */
class ChanceTable {
  readonly keys: Int32Array;
  readonly chances: Uint16Array;
  added = 0;

  constructor(readonly bytes: Uint8Array) {
    const places = bytes.length / bytesPerPlace;
    this.keys = new Int32Array(bytes.buffer, bytes.byteOffset, places);
    this.chances = new Uint16Array(bytes.buffer, bytes.byteOffset + 4 * places, places);
  }

  static withPlaces(places: number): ChanceTable {
    return new ChanceTable(new Uint8Array(Math.ceil(places) * bytesPerPlace));
  }

  resized(places: number): ChanceTable {
    const { keys, chances } = this;
    const table = ChanceTable.withPlaces(places);
    for (let place = 0; place < keys.length; place++)
      if (keys[place] !== 0) table.add(keys[place], chances[place]);
    return table;
  }

  /** Gives -1 for a board that it does not have. */
  get(key: number): number {
    const place = this.placeOf(key);
    return this.keys[place] === key ? this.chances[place] : -1;
  }

  add(key: number, chance: number): void {
    const place = this.placeOf(key);
    this.keys[place] = key;
    this.chances[place] = chance;
    this.added++;
  }

  private placeOf(key: number): number {
    const { keys } = this;
    let place = ((Math.imul(key, 0x9e3779b1) >>> 0) * 2 ** -32 * keys.length) | 0;
    while (keys[place] !== key && keys[place] !== 0) place = place + 1 === keys.length ? 0 : place + 1;
    return place;
  }
}

/** For left, right, up and down, the lines of the board as their cells from that wall on. */
function linesOf({ columns, rows }: Shape): number[][][] {
  const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const across = upTo(rows).map((row) => upTo(columns).map((column) => row * columns + column));
  const down = upTo(columns).map((column) => across.map((line) => line[column]));
  return [across, down].flatMap((lines) => [lines, lines.map((line) => line.toReversed())]);
}

/** Recursion over moves and new tiles, made quick by remembering chances and by looking moves up. */
export class ExactSolver {
  private readonly cellCount: number;
  /** What an exponent in each cell adds to the key under each symmetry. */
  private readonly digitValues: (readonly number[])[];
  /** For each direction, line and content of that line: what the line adds to each symmetry's key after the move. */
  private readonly movedLines: Int32Array;
  /** For each direction and cell: where its line starts in `movedLines`, and how far an exponent in it moves that on. */
  private readonly lineStarts = new Int32Array(4 * mostExactCells);
  private readonly exponentSteps = new Int32Array(4 * mostExactCells);
  /** For each depth of the recursion and each direction: the entry of each cell's line, and the keys after the move. */
  private readonly entries = new Int32Array(mostMoves * 4 * mostExactCells);
  private readonly movedKeys = new Int32Array(mostMoves * 4 * symmetryCount);
  private readonly lines: number[][][];
  private readonly known?: ChanceTable;
  private found = ChanceTable.withPlaces(firstPlaces);
  private onProgress?: (share: number) => void;

  /** `table` is what `build` gave for the same task. */
  constructor(
    private readonly task: Task,
    table?: Uint8Array,
  ) {
    this.cellCount = task.columns * task.rows;
    this.digitValues = orientations.map((turn) => turn(fillBoard(task, (cell) => base ** cell)).cells);
    this.known = table && new ChanceTable(table);
    this.lines = linesOf(task);
    const moved: number[] = [];
    for (const [direction, lines] of this.lines.entries()) {
      for (const line of lines) {
        for (const [place, cell] of line.entries()) {
          this.lineStarts[direction * mostExactCells + cell] = moved.length;
          this.exponentSteps[direction * mostExactCells + cell] = base ** place * symmetryCount;
        }
        for (let content = 0; content < base ** line.length; content++) {
          const exponents = Uint8Array.from(line, (_, place) => Math.floor(content / base ** place) % base);
          slideLine(exponents, exponents, 0, 1, line.length);
          moved.push(...this.keysOf(line, exponents));
        }
      }
    }
    this.movedLines = Int32Array.from(moved);
  }

  /** Solves every board that a game can reach, and packs them. Other shares of twos reach the same boards. */
  build(onProgress: (share: number) => void): Uint8Array {
    this.onProgress = onProgress;
    // Every deal is one of these lone tiles with a new tile added.
    for (let cell = 0; cell < this.cellCount; cell++)
      for (const exponent of [1, 2]) this.chanceOf(Math.min(...this.keysOf([cell], [exponent])), 0);
    return this.found.resized(this.found.added * 1.15).bytes;
  }

  /** The chance of making the goal from a board just after a move. One that no game reaches is solved on the spot. */
  chanceAfterMove({ cells }: Board): number {
    if (cells.some((tile) => tile >= this.task.goal)) return 1;
    if (this.found.added > mostBoards / 8) this.found = ChanceTable.withPlaces(firstPlaces);
    return this.chanceOf(Math.min(...this.keysOf([...cells.keys()], cells.map(exponentOf))), 0) / certain;
  }

  private keysOf(cells: readonly number[], exponents: Uint8Array | readonly number[]): number[] {
    const mark = exponents.includes(exponentOf(this.task.goal)) ? goalMark : 0;
    return this.digitValues.map((values) =>
      cells.reduce((key, cell, place) => key + exponents[place] * values[cell], mark),
    );
  }

  private chanceOf(key: number, depth: number): number {
    if (key < 0) return certain;
    let chance = this.known?.get(key) ?? -1;
    if (chance < 0) chance = this.found.get(key);
    if (chance >= 0) return chance;

    chance = Math.round(this.meanOverNewTiles(key, depth));
    this.found.add(key, chance);
    if (this.found.added > 0.8 * this.found.keys.length)
      this.found = this.found.resized(4 * this.found.keys.length);
    if (this.found.added % 0x10000 === 0)
      this.onProgress?.(Math.min(this.found.added / expectedBoards(this.task), 1));
    return chance;
  }

  private meanOverNewTiles(key: number, depth: number): number {
    const { twos } = this.task;
    this.prepareMoves(key, depth);
    let sum = 0;
    let empty = 0;
    for (let cell = 0, value = 1; cell < this.cellCount; cell++, value *= base) {
      if (((key / value) | 0) % base !== 0) continue;
      empty++;
      sum += twos * this.bestWithTile(key + value, cell, 1, depth);
      sum += (100 - twos) * this.bestWithTile(key + 2 * value, cell, 2, depth);
    }
    return sum / (100 * empty);
  }

  /** Makes the four moves without a new tile. The tile then changes only one line of each. */
  private prepareMoves(key: number, depth: number): void {
    const { entries, movedKeys, movedLines } = this;
    const [values] = this.digitValues;
    for (let direction = 0; direction < 4; direction++) {
      const move = depth * 4 + direction;
      const keysAt = move * symmetryCount;
      for (let symmetry = 0; symmetry < symmetryCount; symmetry++) movedKeys[keysAt + symmetry] = 0;
      for (const line of this.lines[direction]) {
        let entry = this.lineStarts[direction * mostExactCells + line[0]];
        for (const cell of line)
          entry +=
            (((key / values[cell]) | 0) % base) * this.exponentSteps[direction * mostExactCells + cell];
        for (const cell of line) entries[move * mostExactCells + cell] = entry;
        for (let symmetry = 0; symmetry < symmetryCount; symmetry++)
          movedKeys[keysAt + symmetry] += movedLines[entry + symmetry];
      }
    }
  }

  /** `key` already counts the new tile. */
  private bestWithTile(key: number, cell: number, exponent: number, depth: number): number {
    const { movedKeys, movedLines } = this;
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const move = depth * 4 + direction;
      const keysAt = move * symmetryCount;
      const before = this.entries[move * mostExactCells + cell];
      const after = before + exponent * this.exponentSteps[direction * mostExactCells + cell];
      let least = movedKeys[keysAt] - movedLines[before] + movedLines[after];
      if (least === key) continue;
      for (let symmetry = 1; symmetry < symmetryCount; symmetry++)
        least = Math.min(
          least,
          movedKeys[keysAt + symmetry] - movedLines[before + symmetry] + movedLines[after + symmetry],
        );
      best = Math.max(best, this.chanceOf(least, depth + 1));
    }
    return best;
  }
}

/** Only a guess, for the progress bar. */
function expectedBoards({ columns, rows, goal }: Task): number {
  return (mostBoards * (goal / highestExactGoal) ** 1.3) / 3 ** (mostExactCells - columns * rows);
}
