import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { addDays, attemptsAt, dateOf, keepsStreak, streakOf } from '../engine/daily';
import type { Recording } from '../engine/recording';
import { type Moment, type Played, summarize, type Summary, type Variant } from '../engine/scores';
import type { Size } from '../terminal/screen';
import { fitIcon } from '../ui/geometry';
import { clamp, cycle, isPick, moveCursor, type Press, sideStep } from '../ui/input';
import { Logo, logoRows } from '../ui/logo';
import { useLook } from '../ui/look';
import { Menu } from '../ui/menu';
import { Centred, Page, useRoom } from '../ui/page';
import { Button, Panel, Row } from '../ui/panel';
import { emit, leave, type Model, useScene } from '../ui/scene';
import { type Destination, useStage } from '../ui/stage';
import { useClicks } from '../ui/use-clicks';
import type { View } from '../ui/view';
import { describeVariant, formatResult, plural } from '../ui/wording';
import { Glimpse } from './illustrated-page';

/** A game with its last rules, and the recording that Enter would carry on. */
export type Card = {
  readonly variant: Variant;
  readonly view: View;
  readonly recording?: Recording;
  readonly best?: Summary;
};

type Props = {
  readonly cards: readonly Card[];
  readonly chosen: number;
  readonly canContinue: boolean;
  readonly played: readonly Played[];
  readonly now: Moment;
};

type Item = { readonly label: string; readonly about: string; readonly to: Destination };

/** New Game and How to play are for the chosen card. A game without rules to choose starts at once. */
const entriesFor = ({ variant, variant: { game }, view }: Card): Item[] => [
  { label: '[C]ontinue', about: 'Any of your unfinished games', to: { scene: 'continue' } },
  game.options.length > 0
    ? { label: '[N]ew Game', about: `Choose the rules of ${game.title}`, to: { scene: 'setup' } }
    : {
        label: '[N]ew Game',
        about: `Start ${game.title} from the beginning`,
        to: { scene: 'new-game', variant },
      },
  { label: '[D]aily', about: "Today's games, the same for everyone", to: { scene: 'daily' } },
  {
    label: '[T]rain',
    about: 'Three minutes on your own mistakes, and lessons',
    to: { scene: 'train', training: game.training.id },
  },
  { label: '[S]cores', about: 'Bests, charts and past games', to: { scene: 'scores' } },
  {
    label: '[H]ow to play',
    about: `Rules and tips for ${game.title}`,
    to: { scene: 'help', page: view.lessons.find(({ title }) => title === game.title)?.id },
  },
  { label: '[O]ptions', about: 'Colours, animation and keys', to: { scene: 'options' } },
  { label: '[A]bout', about: 'Version and credits', to: { scene: 'about' } },
  { label: '[Q]uit', about: 'Your games are kept', to: { scene: 'goodbye' } },
];

const leastCard: Size = { columns: 19, rows: 13 };

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The cursor runs over the cards and then the entries. The card that it was last on stays `chosen`. */
type Cursor = Model & { readonly cursor: number; readonly chosen: number };

function update(
  model: Cursor,
  key: Press,
  items: readonly Item[],
  cards: readonly Card[],
  hasCards: boolean,
): Cursor {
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
  const { theme, isSpoken } = useLook();
  const games = cards.map(({ variant, recording }): Item => ({
    label: describeVariant(variant).padEnd(23) + (recording ? 'Continue' : 'Play').padStart(9),
    about: variant.game.about,
    to: { scene: 'resume', variant },
  }));
  const itemsFor = (index: number): Item[] => [
    ...games,
    ...entriesFor(cards[index]).slice(Number(!canContinue)),
  ];
  const hasCards =
    !isSpoken && room.columns >= cards.length * leastCard.columns && room.rows >= leastCard.rows + 6;
  const { isReturn } = useStage();
  const [{ cursor, chosen, listsKeys }] = useScene<Cursor>(
    (model, { key }) => update(model, key, itemsFor(model.chosen), cards, hasCards),
    () => ({ cursor: first, chosen: first }),
  );
  const items = itemsFor(chosen);
  const entries = items.slice(cards.length);
  // Entries that need two rows share them evenly.
  const entriesWidth = sum(entries.map(({ label }) => label.length + 1));
  const isOneRow = entriesWidth <= room.columns;

  // A screen reader that has heard the list once is told only the choice, which a list of one row does.
  const isBrief = isSpoken && isReturn && !listsKeys;
  const height = isBrief ? 1 : undefined;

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
          <Menu items={games} labelOf={({ label }) => label} cursor={cursor} width={36} height={height} />
        )}
        {hasCards && <Text color={theme.tones.accent}>{about}</Text>}
        {room.rows >= 12 && !isBrief && (
          <Streak cards={cards} played={played} now={now} isBrief={room.columns < 70} />
        )}
        <Box marginTop={Number(gap === 0 && (!hasCards || spare > leastCard.rows + (isOneRow ? 1 : 2)))}>
          <Menu
            items={entries}
            labelOf={({ label }) => label}
            cursor={cursor}
            offset={cards.length}
            width={isOneRow ? room.columns : Math.min(room.columns, (entriesWidth >> 1) + 8)}
            height={height}
            direction="row"
          />
        </Box>
      </Centred>
    </Page>
  );
}

type CardProps = {
  readonly card: Card;
  readonly size: Size;
  readonly index: number;
  readonly chosen: number;
  readonly cursor: number;
};

function GameCard({ card, size, index, chosen, cursor }: CardProps): ReactElement {
  const { variant, view, recording, best } = card;
  const isChosen = index === chosen;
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
  const caption = recording
    ? formatResult(summarize(recording))
    : best
      ? `Best ${formatResult(best)}`
      : game.describeRules(rules);
  const centre = (length: number): number => Math.max(0, room.columns - length) >> 1;
  const action = recording ? 'Continue' : '  Play  ';
  return (
    <Box ref={box}>
      <Panel
        title={game.title}
        tone={isChosen ? 'accent' : undefined}
        width={size.columns}
        height={size.rows}
        paddingX={0}
      >
        <Box
          flexGrow={1}
          marginLeft={centre(geometry.columns)}
          marginTop={Math.max(0, room.rows - geometry.rows + 1) >> 1}
        >
          {recording ? (
            <Glimpse {...{ recording, view, geometry }} />
          ) : (
            <view.Picture state={state} geometry={geometry} />
          )}
        </Box>
        {geometry.rows <= room.rows && (
          <Box marginLeft={centre(caption.length)} height={1}>
            <Text dimColor={!isChosen} wrap="truncate">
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
function Streak({
  cards,
  played,
  now,
  isBrief,
}: Pick<Props, 'cards' | 'played' | 'now'> & { readonly isBrief: boolean }): ReactElement {
  const { theme } = useLook();
  const today = dateOf(now);
  const done = played.filter(keepsStreak);
  const streak = streakOf(played, now);
  const waiting = cards
    .map(({ variant }) => variant.game)
    .filter(
      (game) =>
        game.dailyRules && attemptsAt(played, game, today).every(({ status }) => status === 'playing'),
    );
  const names = waiting.map(({ title }) => title).join(' and ');
  const news =
    waiting.length === 0
      ? 'Back tomorrow.'
      : `Today's ${names} ${waiting.length > 1 ? 'are' : 'is'} waiting.`;
  return (
    <Box columnGap={2}>
      <Text bold>Daily</Text>
      <Text aria-hidden>
        {[-6, -5, -4, -3, -2, -1, 0].map((offset) => {
          const isDone = done.some(({ daily }) => daily === addDays(today, offset));
          return (
            <Text key={offset} color={isDone ? theme.tones.good : undefined} dimColor={!isDone}>
              {(isDone ? '■' : '□') + (offset < 0 ? ' ' : '')}
            </Text>
          );
        })}
      </Text>
      <Text dimColor>
        {[streak > 0 && `${plural(streak, 'day')} running.`, !isBrief && news].filter(Boolean).join(' ')}
      </Text>
    </Box>
  );
}
