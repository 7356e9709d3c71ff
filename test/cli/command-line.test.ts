import { describe, expect, test } from 'vitest';
import { commands } from '../../source/cli/catalogue';
import { parseCommandLine } from '../../source/cli/parse';
import { UsageError } from '../../source/cli/flags';
import { helpFor } from '../../source/cli/help';

const parse = (line) => parseCommandLine(typeof line === 'string' ? line.split(' ').filter(Boolean) : line);

test.each([
  ['', '', {}],
  ['-g=performant', '', { 'graphics-mode': 'performant' }],
  ['-g OFF --theme Dark', '', { 'graphics-mode': 'off', theme: 'dark' }],
  ['-g off --ascii --screen-reader', '', { 'graphics-mode': 'off', ascii: true, 'screen-reader': true }],
  ['-d80', '2048', { difficulty: '80' }],
  ['-d 0', '2048', { difficulty: '0' }],
  ['2048 -d abc --difficulty=80 --new --new', '2048', { difficulty: '80', new: true }],
  ['--seed -x --mode CLASSIC', '2048', { seed: '-x', mode: 'CLASSIC' }],
  ['--seed 007 --json Sprint', 'sprint', { seed: '007', json: true }],
  [['--seed', 'a=b c', '--moves', ''], '2048', { seed: 'a=b c', moves: '' }],
  ['solve --time .5', 'solve', { time: 0.5 }],
  ['--size 3X4 --seed= --ascii=false', '2048', { size: '3X4', seed: '', ascii: false }],
  ['sprint --size 10×2 --seed "a"', 'sprint', { size: '10×2', seed: '"a"' }],
  ['--json --moves=', '2048', { json: true, moves: '' }],
  ['--difficulty 10 -d=20 -d30', '2048', { difficulty: '30' }],
  ['-d30 --difficulty 10', '2048', { difficulty: '10' }],
  [['--board', '- 2/- 2', '--seed', '--'], '2048', { board: '- 2/- 2', seed: '--' }],
  ['--json --seed -goff', '2048', { json: true, seed: '-goff' }],
  ['replay -- --json', 'replay', {}],
  ['help solve', 'solve', { help: true }],
])('%j is the command %j with %j', async (line, name, flags) => {
  const parsed = await parse(line);
  expect([parsed.name, { ...parsed.flags, ...parsed.options }]).toEqual([name, flags]);
});

test('a board may start with a dash, and a dash alone is stdin', async () => {
  const { words } = await parse('hint -,2 --json - 4/-- 007');
  expect(words.map((word) => word.trim())).toEqual(['-,2', '-', '4/--', '007']);
  expect((await parse('replay - --json')).words).toEqual(['-']);
});

test.each([
  ['-d 101', '--difficulty (-d) takes a whole number from 0 to 100, not "101"'],
  ['-d abc', 'not "abc"'],
  ['-d -1', 'not "-1"'],
  ['-d 1.5', 'not "1.5"'],
  ['-d', '--difficulty needs a value: a whole number from 0 to 100'],
  ['--seed --json', '--seed needs a value'],
  ['--size 1', '--size takes a whole number from 2 to 8, or two such as 3x4'],
  ...['3x9', '3x', 'x3', '3x4x5', '-3'].map((size) => [`--size ${size}`, `not "${size}"`]),
  ['--no-ascii', 'unknown flag'],
  ['-d80%', 'unknown flag "-d80%"'],
  ['-d 5 -d', '--difficulty needs a value'],
  ['sprint --size 11', '--size takes a whole number from 2 to 10'],
  ['--dificulty 5', 'unknown flag "--dificulty"; did you mean --difficulty?'],
  ['-json', 'did you mean --json?'],
  ['-x', 'unknown flag "-x"'],
  ['--json=3', '--json takes no value'],
  ['--mode hard', '--mode takes standard, classic, practice or race'],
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
      expect((await parse(`${name} ${example}`.match(/"[^"]*"|\S+/g))).name).toBe(name);
  });
});
