import { describe, expect, test } from 'vitest';
import { commands } from '../../source/cli/catalogue';
import { parseCommandLine } from '../../source/cli/flags/parse';
import { UsageError } from '../../source/cli/flags/usage-error';
import { helpFor } from '../../source/cli/help';

const parse = (line) => parseCommandLine(typeof line === 'string' ? line.split(' ').filter(Boolean) : line);

test.each([
  ['', '', {}],
  ['-g=performant', '', { 'graphics-mode': 'performant' }],
  ['-g OFF --theme Dark', '', { 'graphics-mode': 'off', theme: 'dark' }],
  ['-goff --ascii --screen-reader', '', { 'graphics-mode': 'off', ascii: true, 'screen-reader': true }],
  ['-d80', '2048', { difficulty: 80 }],
  ['-d 0', '2048', { difficulty: 0 }],
  ['2048 -d abc --difficulty=80 --new --new', '2048', { difficulty: 80, new: true }],
  ['--seed -x --mode CLASSIC', '2048', { seed: '-x', mode: 'classic' }],
  ['--seed 007 --json Sprint', 'sprint', { seed: '007', json: true }],
  [['--seed', 'a=b c', '--moves', ''], '2048', { seed: 'a=b c', moves: '' }],
  ['solve --time .5', 'solve', { time: 0.5 }],
  ['help solve', 'solve', { help: true }],
])('%j is the command %j with %j', async (line, name, flags) => {
  const parsed = await parse(line);
  expect([parsed.name, parsed.flags]).toEqual([name, flags]);
});

test('a board may start with a dash', async () => {
  expect((await parse(['hint', '- 2 -/- - -/- - 2', '--json'])).words).toEqual(['- 2 -/- - -/- - 2']);
});

test.each([
  ['-d 101', '--difficulty (-d) takes a whole number from 0 to 100, not "101"'],
  ['-d abc', 'not "abc"'],
  ['-d -1', 'not "-1"'],
  ['-d 1.5', 'not "1.5"'],
  ['-d', '--difficulty needs a value: a whole number from 0 to 100'],
  ['--seed --json', '--seed needs a value'],
  ['--size 2', '--size takes a whole number from 3 to 8'],
  ['sprint --size 7', '--size takes a whole number from 3 to 6'],
  ['--dificulty 5', 'unknown flag "--dificulty"; did you mean --difficulty?'],
  ['-json', 'did you mean --json?'],
  ['-x', 'unknown flag "-x"'],
  ['--json=3', '--json takes no value'],
  ['--mode hard', '--mode takes standard, classic or practice'],
  ['daily --size 5', '--size is not a flag of daily'],
  ['speedslide --moves L', '--moves is not a flag of speedslide'],
  ['solve --time 0', '--time takes a number of seconds above 0'],
  ['sprnit', 'unknown command "sprnit"; did you mean sprint?'],
  ['constructor', 'unknown command'],
  ['sprint 5', 'sprint takes no argument'],
])('%j is wrong usage: %s', async (line, message) => {
  await expect(parse(line)).rejects.toThrow(message);
  await expect(parse(line)).rejects.toBeInstanceOf(UsageError);
});

describe.each(Object.entries(commands))('the help of %s', (name, command) => {
  test('fits 80 columns, and has examples that parse', async () => {
    expect(
      helpFor(name, command)
        .split('\n')
        .filter((line) => line.length > 80),
    ).toEqual([]);
    for (const example of command.examples)
      expect((await parse(example.match(/"[^"]*"|\S+/g))).name).toBe(name);
  });
});
