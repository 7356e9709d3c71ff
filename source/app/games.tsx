import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { whyNoChallenge } from '../engine/challenge';
import { InputError } from '../engine/input-error';
import { summarize, type Summary } from '../engine/scores';
import { isPick, moveCursor, type Press } from '../ui/input';
import { useLook } from '../ui/look';
import { Menu } from '../ui/menu';
import { Page, useRoom } from '../ui/page';
import { Panel, Paragraph } from '../ui/panel';
import { emit, leave, type Model, useScene } from '../ui/scene';
import { type Destination, wayOut } from '../ui/stage';
import { type Column, spellOut, spread, tableLine } from '../ui/table';
import { describeOutcome, describeVariant, formatCount, formatResult, plural } from '../ui/wording';

// The games of one text, to choose from.

type Props = Extract<Destination, { scene: 'games' }>;
type Choosing = Model & { readonly cursor: number; readonly refusal?: string };

const uses = [
  { key: 'r', use: 'replay' },
  { key: 'v', use: 'review' },
  { key: 'c', use: 'challenge' },
] as const;

const columns: Column<Summary>[] = [
  { title: 'Game', width: -24, text: describeVariant },
  { title: 'Score', width: 10, text: (game) => (game.score > 0 ? formatResult(game) : '-') },
  { title: 'Moves', width: 7, text: ({ moves }) => formatCount(moves) },
  { title: 'Result', width: 11, text: describeOutcome },
];

function update(list: Props, model: Choosing, key: Press): Choosing {
  const cursor = moveCursor(model.cursor, list.readings.length, key);
  const reading = list.readings[cursor];
  const use = isPick(key) ? list.use : uses.find((each) => each.key === key.name)?.use;
  if (!use) return leave<Choosing>({ cursor }, wayOut(key));
  if (reading instanceof InputError) return emit<Choosing>({ cursor }, { type: 'bell' });
  if (use !== 'challenge')
    return leave<Choosing>(
      { cursor },
      { scene: 'study', recording: reading, opening: use, back: { ...list, cursor } },
    );
  const refusal = whyNoChallenge(reading);
  return refusal ? { cursor, refusal } : leave<Choosing>({ cursor }, { scene: 'challenge', rival: reading });
}

export function Games(list: Props): ReactElement {
  const { readings, use } = list;
  const { isSpoken } = useLook();
  const room = useRoom();
  const [{ cursor, refusal }] = useScene<Choosing>(
    (model, { key }) => update(list, model, key),
    () => ({ cursor: list.cursor ?? 0 }),
  );
  const width = Math.min(room.columns, 72);
  const digits = String(readings.length).length;
  const shown = spread(width < 72 ? columns.slice(0, 2) : columns, width - 8 - digits);
  const labelOf = (index: number): string => {
    const reading = readings[index];
    const text =
      reading instanceof InputError
        ? 'Cannot be read'
        : (isSpoken ? spellOut : tableLine)(shown, summarize(reading));
    return `${String(index + 1).padStart(digits)}  ${text}`;
  };
  const chosen = readings[cursor];
  const fault = chosen instanceof InputError ? chosen.message : refusal;
  return (
    <Page
      title="Choose a game"
      subtitle={plural(readings.length, 'game')}
      keys={[
        '↑↓ choose',
        `Enter ${use}`,
        ...uses.map((each) => each.use !== use && `${each.key} ${each.use}`),
        'Esc menu',
        'q quit',
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
        <Panel title="Games" tone="accent" width={width} paddingX={0}>
          <Text dimColor aria-hidden wrap="truncate">
            {' '.repeat(digits + 5) + tableLine(shown)}
          </Text>
          <Menu
            items={[...readings.keys()]}
            {...{ labelOf, cursor }}
            width={width - 2}
            height={Math.min(readings.length, room.rows - 5)}
          />
        </Panel>
        <Box height={2} width={width} paddingX={2} overflow="hidden">
          {fault && (
            <Paragraph text={`${fault[0].toUpperCase()}${fault.slice(1)}.`} width={width - 4} tone="accent" />
          )}
        </Box>
      </Box>
    </Page>
  );
}
