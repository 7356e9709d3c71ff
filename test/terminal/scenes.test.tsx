// What a scene may use of Ink, whether or not one does so today.

import { Box, Text } from 'ink';
import { describe, expect, test } from 'vitest';
import { expectSameCellsAsInk } from '../support/same-cells';
import { openTerminal } from '../support/terminal';

async function show(element, options = {}) {
  const terminal = openTerminal({ columns: 20, rows: 8, ...options });
  await terminal.mount(element);
  return terminal;
}

const card = (text, props = {}) => (
  <Box borderStyle="single" width={10} {...props}>
    <Text color="red" backgroundColor="#112233" wrap={props.wrap}>
      {text}
    </Text>
  </Box>
);

describe('a box that hides its overflow', () => {
  const overflowing = (props, lines = 'abcdef\nghijkl\nmnopqr\nstuvwx') => (
    <Box flexDirection="column" padding={2}>
      <Box width={3} height={2} {...props}>
        <Box position="absolute" marginLeft={-1} marginTop={-1} width={6} height={4}>
          <Text color="green">{lines}</Text>
        </Box>
      </Box>
      <Box marginTop={1}>
        <Text>not hidden</Text>
      </Box>
    </Box>
  );

  test.each([
    [{ overflow: 'hidden' }, '\n\n  hij\n  nop\n'],
    [{ overflowX: 'hidden' }, '\n  bcd\n  hij\n  nop\n  tuv'],
    [{ overflowY: 'hidden' }, '\n\n ghijkl\n mnopqr\n'],
  ])('cuts its children with %o', async (props, text) => {
    const terminal = await show(overflowing(props));
    expect(terminal.text()).toBe(`${text}\n  not hidden`);
    expectSameCellsAsInk(terminal);
  });

  test('keeps its border, and may hold another', async () => {
    const inner = overflowing({ overflow: 'hidden' });
    const terminal = await show(
      <Box overflow="hidden" borderStyle="single" width={9} height={6}>
        <Box flexShrink={0} width={16} height={9}>
          {inner}
        </Box>
      </Box>,
    );
    expect(terminal.text()).toBe('┌───────┐\n│       │\n│       │\n│  hij  │\n│  nop  │\n└───────┘');
    expectSameCellsAsInk(terminal);
  });

  test('shows a space for half of a wide character', async () => {
    const terminal = await show(overflowing({ overflow: 'hidden', width: 4 }, '\n日本語'));
    expect(terminal.text()).toBe('\n\n   本\n\n\n  not hidden');
  });
});

describe('a name', () => {
  test.each(['日本', 'Zoe\u0308', '한글', 'ｶﾞｷ', 'Åsa Ωж', 'राम', '🎲 go', '👩‍👩‍👧', '🇯🇵', '❤️', '👍🏽'])(
    'such as %s takes the cells that Ink gives it',
    async (name) => {
      const terminal = await show(card(name));
      expect(terminal.output()).toContain([...new Intl.Segmenter().segment(name)][0].segment);
      expect(terminal.cellAt(9, 1).character).toBe('│');
      expectSameCellsAsInk(terminal);
    },
  );

  test.each([
    ['wrap', '│日本語の│\n│名前    │'],
    ['truncate', '│日本語…│'],
  ])('that is too long for its box can %s', async (wrap, lines) => {
    const terminal = await show(card('日本語の名前', { wrap, width: wrap === 'wrap' ? 10 : 9 }));
    expect(terminal.text()).toContain(lines);
    expectSameCellsAsInk(terminal);
  });

  test('that the terminal draws wider than Ink measures it shifts nothing', async () => {
    const terminal = await show(card('น้ำx'));
    expect([2, 9].map((x) => terminal.cellAt(x, 1).character)).toEqual(['x', '│']);
  });

  test('keeps its width in ASCII, and its letters without their accents', async () => {
    const terminal = await show(card('é日e\u0308🎲≠'));
    terminal.screen.setAscii(true);
    expect(terminal.text()).toBe('+--------+\n|e??e??? |\n+--------+');
  });

  test('is given to a screen reader as it is', async () => {
    const terminal = await show(card('日本 Zoe\u0308 👩‍👩‍👧'), { isSpoken: true });
    expect(terminal.text()).toBe('日本 Zoe\u0308 👩‍👩‍👧');
  });

  test.each([false, true])('cannot command the terminal (for a screen reader: %s)', async (isSpoken) => {
    const name = 'a\x1b]0;title\x07b\x1b[2Jc\x07d\u202ee\x1b[31;8mf';
    const terminal = await show(<Text>{name}</Text>, { isSpoken });
    expect(terminal.text()).toBe('abc?d?ef');
    expect(terminal.output()).not.toMatch(/title|31;8/);
  });
});

test('every style of text is drawn as Ink draws it', async () => {
  const terminal = await show(
    <Text>
      <Text bold>d</Text>
      <Text dimColor>e</Text>
      <Text italic>f </Text>
      <Text strikethrough>g</Text>
      <Text underline>h </Text>
      <Text inverse color="rgb(1,2,3)">
        i{' '}
      </Text>
      <Text color="ansi256(9)" backgroundColor="blueBright">
        j
      </Text>
    </Text>,
  );
  expectSameCellsAsInk(terminal);
});

// Ink's own output loses one of the two here.
test('bold and dim add up, and each outlasts the other', async () => {
  const terminal = await show(
    <Text bold>
      a<Text dimColor>b</Text>c
    </Text>,
  );
  const weights = [0, 1, 2].map((x) => terminal.cellAt(x, 0)).map(({ isBold, isDim }) => [isBold, isDim]);
  expect(weights.join(' ')).toBe('true,false true,true true,false');
});
