import { resolve } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const cli = resolve('dist', 'cli.js');

export function environment(home, env = {}) {
  const { PATH, SystemRoot } = process.env;
  const all = {
    PATH,
    SystemRoot,
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    LANG: 'C.UTF-8',
    SLIDEKICK_HOME: home,
    // As over ssh, a copy goes to the terminal and never to the real clipboard.
    SSH_TTY: 'test',
    ...env,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** Runs a program on a real pseudo-terminal, with a terminal emulator to read its screen from. */
export function spawnInTerminal([program, ...args], env, cols = 80, rows = 24) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(program, args, { cols, rows, env, name: env.TERM });
  const linesOf = (buffer, from) =>
    Array.from({ length: buffer.length - from }, (_, y) =>
      buffer
        .getLine(from + y)
        .translateToString()
        .trimEnd(),
    ).join('\n');
  const session = {
    child,
    emulator,
    output: '',
    hasEnded: false,
    ended: new Promise((resolve) => {
      child.onExit(({ exitCode, signal }) => {
        session.hasEnded = true;
        emulator.write('', () => resolve({ exitCode, signal }));
      });
    }),
    screen: () => linesOf(emulator.buffer.active, emulator.buffer.active.baseY),
    /** The ordinary screen with its scrollback. */
    history: () => linesOf(emulator.buffer.normal, 0).trimEnd(),
    type: (keys) => child.write(keys),
    resize(columns, height) {
      emulator.resize(columns, height);
      child.resize(columns, height);
    },
    async kill() {
      if (!session.hasEnded) child.kill('SIGKILL');
      await session.ended;
    },
  };
  child.onData((data) => {
    session.output += data;
    emulator.write(data);
  });
  return session;
}
