import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import {
  breaksBlockFont,
  colourDepthOf,
  erasesInColour,
  needsAscii,
  wantsScreenReader,
} from '../../source/terminal/abilities';
import { toAscii } from '../../source/terminal/ascii';

vi.mock('node:child_process', () => ({ spawnSync: vi.fn(() => ({ stdout: null })) }));

/** The environment, then the colours and the characters that it gets. */
const cases = [
  ['TERM=xterm-256color COLORTERM=truecolor CI=true', 'true', 'unicode'],
  ['TERM=xterm-256color CI=true', '256', 'unicode'],
  ['TERM=xterm', '16', 'unicode'],
  ['TERM=something-new', '16', 'unicode'],
  ['TERM=vt100', 'none', 'unicode'],
  ['TERM=xterm-256color TERM_PROGRAM=Apple_Terminal COLORTERM=truecolor', '256', 'unicode'],
  ['TERM=xterm-256color TERM_PROGRAM=iTerm.app', 'true', 'unicode'],

  ['TERM=alacritty', 'true', 'unicode'],
  ['TERM=foot', 'true', 'unicode'],
  ['TERM=foot-extra', 'true', 'unicode'],
  ['TERM=wezterm', 'true', 'unicode'],
  ['TERM=xterm-kitty', 'true', 'unicode'],
  ['TERM=xterm-ghostty', 'true', 'unicode'],
  ['TERM=xterm-direct', 'true', 'unicode'],

  ['TERM=tmux-256color TMUX=1', '256', 'unicode'],
  ['TERM=screen TMUX=1 COLORTERM=truecolor', '256', 'unicode'],
  ['TERM=tmux-256color COLORTERM=truecolor', '256', 'unicode'],
  ['TERM=screen.xterm-256color STY=1.pts COLORTERM=truecolor', '256', 'unicode'],
  ['TERM=xterm-256color STY=1.pts COLORTERM=truecolor', '256', 'unicode'],
  ['TERM=screen STY=1.pts COLORTERM=truecolor', '16', 'unicode'],
  ['TERM=linux', 'linux', 'unicode'],
  ['TERM=linux COLORTERM=truecolor', 'linux', 'unicode'],
  ['TERM=dumb COLORTERM=truecolor', 'none', 'plain lines'],
  ['TERM=xterm INK_SCREEN_READER=1', '16', 'plain lines'],

  ['TERM=xterm-256color COLORTERM=truecolor FORCE_COLOR=1', 'true', 'unicode'],
  ['TERM=linux FORCE_COLOR=1', 'linux', 'unicode'],
  ['TERM=vt100 FORCE_COLOR=1', '16', 'unicode'],
  ['TERM=xterm FORCE_COLOR=2', '256', 'unicode'],
  ['TERM=screen STY=1.pts FORCE_COLOR=3', 'true', 'unicode'],
  ['TERM=alacritty FORCE_COLOR=0', 'none', 'unicode'],
  ['TERM=alacritty NO_COLOR=1', 'none', 'unicode'],
  ['TERM=alacritty NO_COLOR=1 FORCE_COLOR=1', 'true', 'unicode'],
  ['TERM=alacritty NO_COLOR=1 FORCE_COLOR=', 'none', 'unicode'],
  ['TERM=xterm NO_COLOR=', '16', 'unicode'],

  ['TERM=xterm LANG=en_IN', '16', 'unicode'],
  ['TERM=xterm LANG=C.UTF-8', '16', 'unicode'],
  ['TERM=xterm LC_CTYPE=UTF-8', '16', 'unicode'],
  ['TERM=xterm LANG=de_DE.utf8@euro LC_ALL=', '16', 'unicode'],
  ['TERM=xterm LANG=C', '16', 'ascii'],
  ['TERM=xterm LANG=en_GB.UTF-8 LC_ALL=POSIX', '16', 'ascii'],
  ['TERM=xterm LANG=ru_RU.KOI8-R', '16', 'ascii'],
];

test.each(cases)('%s: colours %s, %s', (variables, depth, characters) => {
  const env = Object.fromEntries(variables.split(' ').map((variable) => variable.split('=')));
  expect(colourDepthOf(env, false, 'linux')).toBe(depth);
  expect(wantsScreenReader(env) ? 'plain lines' : needsAscii(env) ? 'ascii' : 'unicode').toBe(characters);
});

test('Windows has true colour, though it sets no TERM', () => {
  expect([colourDepthOf({}, false, 'win32'), colourDepthOf({}, false, 'linux')]).toEqual(['true', 'none']);
});

test('cells are erased only where that keeps their colour', () => {
  const terminals = [
    { TERM: 'xterm-256color' },
    { TERM: 'xterm-256color', STY: '1.pts' },
    { TERM: 'screen' },
    {},
  ];
  expect(terminals.map(erasesInColour)).toEqual([true, false, false, false]);
});

test('ASCII takes one character for one', () => {
  expect(toAscii('╭─╮ 4×4 ← é')).toBe('+-+ 4x4 < ?');
});

test.each([
  ['256,RGB,title', 'true'],
  ['bpaste,clipboard,title', '256'],
])('a tmux whose client has %s gets colours %s', (stdout, depth) => {
  spawnSync.mockReturnValueOnce({ stdout });
  expect(colourDepthOf({ TERM: 'tmux-256color', TMUX: '1', COLORTERM: 'truecolor' })).toBe(depth);
});

test.each([
  [{}, 'win32', true],
  [{ WT_SESSION: '1' }, 'win32', false],
  [{ TERM_PROGRAM: 'vscode' }, 'win32', false],
  [{ TERM_PROGRAM: 'Apple_Terminal' }, 'darwin', true],
  [{ TERM_PROGRAM: 'iTerm.app' }, 'darwin', false],
  [{}, 'linux', false],
])('%j on %s breaks the block font: %s', (env, platform, breaks) => {
  expect(breaksBlockFont(env, platform)).toBe(breaks);
});
