import { spawnSync } from 'node:child_process';
import { writeText } from 'tinyclip';
import { beforeEach, expect, test, vi } from 'vitest';
import { copyText } from '../../source/terminal/clipboard';

vi.mock('tinyclip', () => ({ writeText: vi.fn(async () => undefined) }));
vi.mock('node:child_process', () => ({ spawnSync: vi.fn(() => ({ stdout: '' })) }));
beforeEach(() => void vi.clearAllMocks());

const text = 'a long line '.repeat(200);
const request = `\x1b]52;c;${btoa(text)}\x07`;

async function copyIn(env) {
  let output = '';
  const isKnown = await copyText(text, env, (written) => (output += written));
  return { isKnown, output };
}

test("a local copy goes to the system's clipboard, or where that fails, to the terminal", async () => {
  expect(await copyIn({})).toEqual({ isKnown: true, output: '' });
  expect(writeText).toHaveBeenCalledWith(text);
  writeText.mockRejectedValueOnce(new Error('no tool'));
  expect(await copyIn({})).toEqual({ isKnown: false, output: request });
});

test('over ssh only the terminal is asked', async () => {
  expect(await copyIn({ SSH_CONNECTION: 'a' })).toEqual({ isKnown: false, output: request });
  expect(await copyIn({ SSH_TTY: 'a', TERM: 'dumb' })).toEqual({ isKnown: false, output: '' });
  expect(writeText).not.toHaveBeenCalled();
});

test('tmux is given the text to pass on', async () => {
  expect(await copyIn({ SSH_TTY: 'a', TMUX: '1' })).toEqual({ isKnown: false, output: '' });
  expect(spawnSync.mock.calls).toMatchObject([['tmux', ['load-buffer', '-w', '-'], { input: text }]]);
});

test('GNU screen is given pieces that fit its buffer', async () => {
  const { output } = await copyIn({ SSH_TTY: 'a', STY: '1.pts' });
  const pieces = output.slice(2, -2).split('\x1b\\\x1bP');
  expect(pieces.join('')).toBe(request);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(256);
});
