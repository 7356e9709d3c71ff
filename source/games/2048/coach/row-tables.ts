import { scoreLine } from './evaluation';
import { slideLine } from './ranks';

// Each is indexed by a row of four 4-bit ranks. They are constants, filled later, and not the result of
// a function, because V8 then compiles their addresses into the search.
export const pushedLeft = new Uint16Array(0x10000);
export const pushedRight = new Uint16Array(0x10000);
export const lineScores = new Float64Array(0x10000);

export function fillRowTables(): void {
  const line = new Uint8Array(4);
  for (let row = 0; row <= 0xffff; row++) {
    for (let place = 0; place < 4; place++) line[place] = (row >> (place * 4)) & 15;
    const mirrored = pack(line[3], line[2], line[1], line[0]);
    lineScores[row] = scoreLine(line, 0, 1, 4);
    slideLine(line, line, 0, 1, 4);
    pushedLeft[row] = pack(line[0], line[1], line[2], line[3]);
    pushedRight[mirrored] = pack(line[3], line[2], line[1], line[0]);
  }
}

function pack(first: number, second: number, third: number, fourth: number): number {
  return first | (second << 4) | (third << 8) | (fourth << 12);
}
