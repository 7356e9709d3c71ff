import { Box, Text, useApp, useStdin } from 'ink';
import { render } from 'ink-testing-library';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { expect, test } from 'vitest';
import { listenForKeys } from '../../source/terminal/keys';
import { openTerminal } from '../support/terminal';

/** Shows the last key and the window's width. `n` changes the scene, `q` exits and `x` crashes. */
function Echo({ screen }) {
  const { stdin } = useStdin();
  const { exit } = useApp();
  const [name, setName] = useState('none');
  const { columns } = useSyncExternalStore(screen.onResize, screen.size);
  useEffect(
    () =>
      listenForKeys(stdin, (key) => {
        if (key.name === 'q') exit();
        if (key.name === 'n') screen.display.beginTransition('slide-in', 20);
        setName(key.name);
      }),
    [stdin, exit, screen],
  );
  if (name === 'x') throw new Error('on purpose');
  return (
    <Box flexDirection="column" alignItems="flex-end">
      <Text color="#112233" backgroundColor="ansi256(17)" bold>
        key {name}
      </Text>
      <Text>← {columns} wide</Text>
    </Box>
  );
}

async function openEcho(options) {
  const terminal = openTerminal({ columns: 20, rows: 4, ...options });
  await terminal.mount(<Echo screen={terminal.screen} />);
  return terminal;
}

test('an element is drawn in colour, hears keys and follows the window', async () => {
  const terminal = await openEcho();
  expect(terminal.text()).toBe('            key none\n           ← 20 wide');
  expect(terminal.cellAt(12, 0)).toMatchObject({ foreground: '#112233', background: 17, isBold: true });
  await terminal.press('\x1b[A', 'key up');
  terminal.resize(12, 3);
  await terminal.see(/^ {6}key up\n {3}← 12 wide$/);
  terminal.screen.setAscii(true);
  expect(terminal.text()).toContain('< 12 wide');
});

test('a transition paints frames between two scenes', async () => {
  const terminal = await openEcho();
  terminal.type('n');
  await terminal.see(/^ {0,11}key none|^.{0,9}e\b/);
  await terminal.see(/^ {15}key n\n/);
  terminal.screen.display.endTransition();
  expect(terminal.writes.at(-1)).toContain('\x1b[20X');
});

test('an exit and a crash are both reported', async () => {
  const [quit, crashed] = [await openEcho(), await openEcho()];
  quit.type('q');
  crashed.type('x');
  await expect.poll(() => quit.ending).toEqual({ exitCode: 0 });
  await expect.poll(() => crashed.ending).toEqual({ exitCode: 1, error: new Error('on purpose') });
});

test('a crash draws no stack trace, and a screen reader hears none', async () => {
  const terminal = await openEcho({ isSpoken: true });
  terminal.type('x');
  await expect.poll(() => terminal.ending?.exitCode).toBe(1);
  expect(terminal.output()).not.toContain('on purpose');
});

test('every mode is put back on closing and around a suspension', async () => {
  const terminal = await openEcho();
  terminal.screen.setMouse(true);
  terminal.screen.suspend();
  expect(terminal.hasMouse()).toBe(true);
  expect(terminal.text()).toContain('key none');
  terminal.screen.close();
  expect(terminal.emulator.modes).toEqual(openTerminal().emulator.modes);
  expect(terminal.emulator.buffer.active.type).toBe('normal');
  expect(terminal.host.stdin.isRaw).toBe(false);
  const wheelModes = [...terminal.output().matchAll(/\?1007(.)/g)].map(([, verb]) => verb);
  expect(wheelModes.join('')).toMatch(/^(slhr)+$/);
});

test('without an alternate screen, the window is left clear for the prompt', async () => {
  const terminal = await openEcho({ env: { TERM: 'screen-256color', STY: '1.pts' } });
  terminal.screen.close();
  const plain = openTerminal({ columns: 20, rows: 4 });
  plain.host.stdout.write(`${terminal.output().replaceAll('?1049', '?9999')}$`);
  expect(plain.text()).toBe('$');
});

test('a dumb terminal gets plain lines and no escape sequence', async () => {
  const terminal = await openEcho({ isSpoken: true, env: { TERM: 'dumb' } });
  await terminal.press('a', 'key a');
  terminal.screen.close();
  expect(terminal.output()).toBe('key none\r\n← 20 wide\r\nkey a\r\n');
});

test('ink-testing-library gets the text of the shipped compositor', () => {
  expect(render(<Text color="red">a棋b</Text>).lastFrame()).toBe('a棋b');
});

test.each([
  [{}, '┌═*█>←José'],
  [{ WT_SESSION: '1' }, '╭━★▇▸←José'],
])('on Windows with %j, symbols are drawn as %s', async (env, drawn) => {
  const terminal = openTerminal({ env, platform: 'win32' });
  await terminal.mount(<Text>╭━★▇▸←José</Text>);
  expect(terminal.text()).toBe(drawn);
});
