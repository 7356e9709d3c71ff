import { spawnSync } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import { newHome } from './home';
import { cli, environment, spawnInTerminal } from './pty';

export * from './keys';

export const isPosix = process.platform !== 'win32';

/** Runs the built program without a terminal. */
export function run(args, { home = newHome(), input = '', env = {} } = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...words], {
    input,
    env: environment(home, env),
    encoding: 'utf8',
  });
  const lines = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines, json: () => lines()[0] };
}

/** Runs the built program, or another `command`, in a terminal. */
export function launch(
  args,
  { home = newHome(), env = {}, columns = 80, rows = 24, command = [process.execPath, cli] } = {},
) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const session = spawnInTerminal([...command, ...words], environment(home, env), columns, rows);
  onTestFinished(() => session.kill());
  const see = async (text) => {
    await expect.poll(session.screen).toMatch(text);
    return session.screen();
  };
  return Object.assign(session, {
    home,
    see,
    press(keys, text) {
      session.type(keys);
      return see(text);
    },
  });
}

/** Matches the Moves figure of a game. */
export const moves = (count) => new RegExp(`Moves ${count}(?![\\d,])`);
