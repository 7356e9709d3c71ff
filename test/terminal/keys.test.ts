import { EventEmitter } from 'node:events';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { listenForKeys } from '../../source/terminal/keys';
import { paste } from '../support/keys';

/** A number among the reads is a silence, in milliseconds. */
function keysFrom(...reads) {
  vi.useFakeTimers();
  const stream = new EventEmitter();
  const keys = [];
  listenForKeys(stream, (key) => keys.push(key));
  for (const read of reads)
    if (typeof read === 'number') vi.advanceTimersByTime(read);
    else stream.emit('data', read);
  vi.runAllTimers();
  vi.useRealTimers();
  return keys;
}

const namesFrom = (...reads) =>
  keysFrom(...reads)
    .map(({ name }) => name)
    .join(' ');

test.each([
  [['wASd12\r'], 'w a s d 1 2 enter'],
  [['a\x03'], 'a interrupt'],
  [['\x1b[A\x1bOB\x1b[1;5C\x1b[1;129D'], 'up down right left'],
  [['\x1b', '[A'], 'up'],
  [['\x1b[', 'A', '\x1bO', 'D'], 'up left'],
  [['\x1b'], 'escape'],
  [['\x1b', 80, '[D'], 'left'],
  [['\x1b', 900, '[D', '\x1b', 900, 'OA'], 'escape left escape up'],
  [['\x1b', 900, '[', 900, 'D'], 'escape left'],
  [['\x1b', 900, '[200~dq\x1b[201~'], 'escape paste'],
  [['\x1b', 300, 'O', '[', '\x1b', 3000, '['], 'escape o [ escape ['],
  [['\x1b', 'q'], 'escape q'],
  [['\x1b\x1b[D', '\x1b\x1b', 'OA', '\x1b\x1b[', 'C'], 'left up right'],
  [['\x1b', '\x1b[D'], 'escape left'],
  [['\x1b\x1b', 'q', '\x1b\x1b'], 'escape escape q escape escape'],
  [['\x1bOx\x1bOt\x1bOM'], '8 4 enter'],
  [['йЦфывгкеЗт'], 'q w a s d u r t p n'],
  [[';ςασδθ;a;'], '; w a s d u q a ;'],
  [["'שדגו'"], "' a s d u w"],
  [['ㅂㅈㅁㄴㅇㅉㅗㅓㅏㅣ', 'ㄵ자뫍'], 'q w a s d w h j k l s w w k a h k f r'],
  [['é棋'], 'é 棋'],
  [['\x1b\x03'], 'escape interrupt'],
  [['\r\n\x7f\x1b[H\x1b[6~'], 'enter backspace home pagedown'],
  [['\x1b[1;5X\x1b[15~\x1bOP\x1b[[A\x1bn\x00\x1b[I\x1b]11;rgb:00/00/00\x07\x1b[Mndq', 'u'], 'u'],
  [['\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<64;3;4M\x1b[<65;3;4M\x1b[<66;3;4M'], 'click wheel-up wheel-down'],
  [['\x1b[M`!!\x1b[Ma!!\x1b[M !!\x1b[M#!!'], 'wheel-up wheel-down click'],
  [['\x1b[200~qn', 'y\x1b[20', '1~u'], 'paste u'],
  [['\x1b[200~never ends'], 'paste'],
  [['\x1b[12', '\x03'], 'interrupt'],
])('%j is %s', (reads, names) => {
  expect(namesFrom(...reads)).toBe(names);
});

test('a key keeps its text, and a click its place', () => {
  expect(keysFrom(`WЦ자${paste('a\rb')}\x1b[<0;3;4M`)).toEqual([
    { name: 'w', text: 'W' },
    { name: 'w', text: 'Ц' },
    { name: 'w', text: '자' },
    { name: 'k', text: '' },
    { name: 'paste', text: 'a\rb' },
    { name: 'click', point: { x: 2, y: 3 } },
  ]);
});

test('it does not matter where the reads are cut', () => {
  const key = fc.constantFrom('a', 'W', '\r', '\x1b[A', '\x1bOD', '\x1b[1;5X', '\x1b[<0;10;7M', paste('q'));
  fc.assert(
    fc.property(fc.array(key), fc.nat(), (keys, place) => {
      const input = keys.join('');
      const cut = place % (input.length + 1);
      expect(namesFrom(...[input.slice(0, cut), input.slice(cut)].filter(Boolean))).toBe(namesFrom(input));
    }),
    { seed: 1, numRuns: 300 },
  );
});
