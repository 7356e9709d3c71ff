import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { addDays, attemptsAt, dateOf, keepsStreak, streakOf } from '../engine/daily';
import type { Recording } from '../engine/recording';
import { type Moment, type Played, summarize, type Summary, type Variant } from '../engine/scores';
import type { Size } from '../terminal/frame';
import { fitIcon } from '../ui/geometry';
import { clamp, cycle, isPick, moveCursor, type Press, sideStep } from '../ui/input';
import { Logo, logoRows } from '../ui/logo';
import { useLook } from '../ui/look';
import { Menu } from '../ui/menu';
import { Centred, Page, useRoom } from '../ui/page';
import { Button, Panel, Row, Stack, Toned } from '../ui/panel';
import { emit, leave, type Model, useKeys } from '../ui/scene';
import { type Destination, useStage } from '../ui/stage';
import { useClicks } from '../ui/use-clicks';
import type { View } from '../ui/view';
import { describeVariant, formatResult, plural } from '../ui/wording';
import { Glimpse } from './illustrated-page';

/** A game with its last rules, and the recording that Enter would carry on. */
export type Card = Readonly<{ variant: Variant; view: View; recording?: Recording; best?: Summary }>;

type Props = {
  readonly cards: readonly Card[];
  readonly chosen: number;
  readonly canContinue: boolean;
  readonly played: readonly Played[];
  readonly now: Moment;
};

type Item = { readonly label: string; readonly about: string; readonly to: Destination };

const item = (label: string, about: string, to: Destination): Item => ({ label, about, to });

/** New Game and How to play are for the chosen card. A game without rules to choose starts at once. */
function entriesFor({ variant, variant: { game }, view }: Card): Item[] {
  const { title } = game;
  const training = game.training.id;
  const page = view.lessons.find((lesson) => lesson.title === title)?.id;
  return [
    item('[C]ontinue', 'Any of your unfinished games', { scene: 'continue' }),
    game.options.length > 0
      ? item('[N]ew Game', `Choose the rules of ${title}`, { scene: 'setup' })
      : item('[N]ew Game', `Start ${title} from the beginning`, { scene: 'new-game', variant }),
    item('[D]aily', "Today's games, the same for everyone", { scene: 'daily' }),
    item('[T]rain', 'Three minutes on your own mistakes, and lessons', { scene: 'train', training }),
    item('[S]cores', 'Bests, charts and past games', { scene: 'scores' }),
    item('[H]ow to play', `Rules and tips for ${title}`, { scene: 'help', page }),
    item('[O]ptions', 'Colours, animation and keys', { scene: 'options' }),
    item('[A]bout', 'Version and credits', { scene: 'about' }),
    item('[Q]uit', 'Your games are kept', { scene: 'goodbye' }),
  ];
}

const leastCard: Size = { columns: 19, rows: 13 };

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The cursor runs over the cards and then the entries. The card that it was last on stays `chosen`. */
type Cursor = Model & { readonly cursor: number; readonly chosen: number };

function update(model: Cursor, key: Press, items: Item[], cards: readonly Card[], hasCards: boolean): Cursor {
  const { cursor, chosen } = model;
  const choice = cards[chosen].variant.game;
  const byLetter = items.find(({ label }) => label.toLowerCase().startsWith(`[${key.name}]`));
  if (byLetter) return emit(model, { type: 'go', to: { ...byLetter.to, choice }, letterAt: key.at });
  if (hasCards && (key.name === 'up' || key.name === 'down'))
    return { chosen, cursor: cursor < cards.length ? cards.length : chosen };
  // Left and right keep to their row, so that the way to an entry changes no choice.
  const row = [...items.keys()].filter((index) => index < cards.length === cursor < cards.length);
  const next = sideStep(key) ? cycle(row, cursor, sideStep(key)) : moveCursor(cursor, items.length, key);
  const moved = { ...model, cursor: next, chosen: next < cards.length ? next : chosen };
  return leave(moved, isPick(key) ? { ...items[next].to, choice } : undefined);
}

export function MainMenu({ cards, chosen: first, canContinue, played, now }: Props): ReactElement {
  const room = useRoom();
  const { isSpoken } = useLook();
  const games = cards.map(({ variant, recording }) => {
    const label = describeVariant(variant).padEnd(23) + (recording ? 'Continue' : 'Play').padStart(9);
    return item(label, variant.game.about, { scene: 'resume', variant });
  });
  const itemsFor = (card: number): Item[] => [
    ...games,
    ...entriesFor(cards[card]).slice(Number(!canContinue)),
  ];
  const hasCards =
    !isSpoken && room.columns >= cards.length * leastCard.columns && room.rows >= leastCard.rows + 6;
  const { isReturn, listsKeys } = useStage();
  const { cursor, chosen } = useKeys<Cursor>({ cursor: first, chosen: first }, (model, key) =>
    update(model, key, itemsFor(model.chosen), cards, hasCards),
  );
  const items = itemsFor(chosen);
  const entries = items.slice(cards.length);
  // Entries that need two rows share them evenly.
  const entriesWidth = sum(entries.map(({ label }) => label.length + 1));
  const isOneRow = entriesWidth <= room.columns;

  // A screen reader that has heard the list once is told only the choice, which a list of one row does.
  const isBrief = isSpoken && isReturn && !listsKeys;
  const menu = { cursor, labelOf: ({ label }: Item) => label, height: isBrief ? 1 : undefined };

  const logoRoom = { columns: room.columns, rows: room.rows / 4 };
  // What the logo, the line about the choice, the streak and the entries leave.
  const spare = room.rows + 1 - logoRows('Slidekick', logoRoom) - 3;
  const gap = Number(spare >= leastCard.rows + 7);
  const about = items[cursor].about;
  const card = {
    // An odd width, as a board's is, so that the board stands in the middle.
    columns: (Math.floor((room.columns + 2) / cards.length) - 1) | 1,
    rows: clamp(spare - 4 * gap - 3, leastCard.rows, 17),
  };
  // In a narrow window, boards of three columns give room to the wider ones, whose labels then clear their tiles' edges.
  const needs = cards.map(({ variant: { game, rules }, view, recording }) =>
    game.standing(recording?.state ?? view.sample(rules)).board.columns > 3 ? 23 : 17,
  );
  const isShared = card.columns < 23 && sum(needs) <= room.columns + 2;
  const sizes = needs.map((columns) => (isShared ? { ...card, columns } : card));
  return (
    <Page
      room={hasCards ? { ...room, columns: room.columns + 2 } : undefined}
      status={hasCards ? undefined : { text: about, isQuiet: true }}
      keys={[
        hasCards ? '←↑↓→ choose' : '↑↓ choose',
        cursor < cards.length ? 'Enter play' : 'Enter open',
        'A-Z by letter',
        isBrief && '? the whole menu',
      ]}
    >
      <Centred gap={gap}>
        <Box marginTop={Number(gap === 0 && hasCards && spare > leastCard.rows + 1)}>
          <Logo word="Slidekick" room={logoRoom} />
        </Box>
        {hasCards ? (
          <Row columnGap={Number(sum(sizes.map(({ columns }) => columns + 1)) <= room.columns + 2)}>
            {cards.map((each, index) => (
              <GameCard key={index} card={each} size={sizes[index]} {...{ index, chosen, cursor }} />
            ))}
          </Row>
        ) : (
          <Stack width={36}>
            <Menu items={games} {...menu} />
          </Stack>
        )}
        {hasCards && <Toned tone="accent">{about}</Toned>}
        {room.rows >= 12 && !isBrief && <Streak {...{ cards, played, now }} />}
        <Stack
          marginTop={Number(gap === 0 && (!hasCards || spare > leastCard.rows + (isOneRow ? 1 : 2)))}
          width={isOneRow ? room.columns : Math.min(room.columns, (entriesWidth >> 1) + 8)}
        >
          <Menu items={entries} offset={cards.length} isRow {...menu} />
        </Stack>
      </Centred>
    </Page>
  );
}

type CardProps = Readonly<{ card: Card; size: Size; index: number; chosen: number; cursor: number }>;

function GameCard({ card, size, index, chosen, cursor }: CardProps): ReactElement {
  const { variant, view, recording, best } = card;
  const tone = index === chosen ? 'accent' : undefined;
  const { tileStyle } = useLook();
  const box = useClicks(() => index);
  const { game, rules } = variant;
  const state = recording?.state ?? view.sample(rules);
  const room = { columns: size.columns - 2, rows: size.rows - 4 };
  const { board } = game.standing(state);
  // An odd width centres single digits, and tiles of up to three rows keep every card's digits plain.
  const digits = Math.min(view.digits, String(Math.max(...board.cells)).length);
  const most = { columns: board.columns * (digits > 1 ? 7 : 6) + 1, rows: board.rows * 3 + 1 };
  const space = { columns: Math.min(room.columns, most.columns), rows: Math.min(room.rows, most.rows) };
  const geometry = fitIcon({ shape: board, digits: Math.min(digits, 2) }, space, tileStyle);
  const untouched = best ? `Best ${formatResult(best)}` : game.describeRules(rules);
  const caption = recording ? formatResult(summarize(recording)) : untouched;
  const centre = (length: number): number => Math.max(0, room.columns - length) >> 1;
  const action = recording ? 'Continue' : '  Play  ';
  const top = Math.max(0, room.rows - geometry.rows + 1) >> 1;
  return (
    <Box ref={box}>
      <Panel title={game.title} tone={tone} width={size.columns} height={size.rows} paddingX={0}>
        <Box flexGrow={1} marginLeft={centre(geometry.columns)} marginTop={top}>
          {recording ? (
            <Glimpse {...{ recording, view, geometry }} />
          ) : (
            <view.Picture state={state} geometry={geometry} />
          )}
        </Box>
        {geometry.rows <= room.rows && (
          <Box marginLeft={centre(caption.length)} height={1}>
            <Text dimColor={!tone} wrap="truncate">
              {caption}
            </Text>
          </Box>
        )}
        <Box marginLeft={centre(action.length + 2)}>
          <Button label={action} isChosen={index === cursor} />
        </Box>
      </Panel>
    </Box>
  );
}

/** The last week's daily games, and what today still holds. */
function Streak({ cards, played, now }: Pick<Props, 'cards' | 'played' | 'now'>): ReactElement {
  const isBrief = useRoom().columns < 70;
  const today = dateOf(now);
  const done = played.filter(keepsStreak);
  const streak = streakOf(played, now);
  const waiting = cards.flatMap(({ variant: { game } }) =>
    game.dailyRules && attemptsAt(played, game, today).every(({ status }) => status === 'playing')
      ? game.title
      : [],
  );
  const news = `Today's ${waiting.join(' and ')} ${waiting.length > 1 ? 'are' : 'is'} waiting.`;
  const days = [-6, -5, -4, -3, -2, -1, 0].map((day) =>
    done.some(({ daily }) => daily === addDays(today, day)),
  );
  return (
    <Box columnGap={2}>
      <Text bold>Daily</Text>
      <Box columnGap={1} aria-hidden>
        {days.map((isDone, day) => (
          <Toned key={day} tone={isDone ? 'good' : undefined} dimColor={!isDone}>
            {isDone ? '■' : '□'}
          </Toned>
        ))}
      </Box>
      <Text dimColor>
        {streak > 0 && `${plural(streak, 'day')} running. `}
        {!isBrief && (waiting.length > 0 ? news : 'Back tomorrow.')}
      </Text>
    </Box>
  );
}
