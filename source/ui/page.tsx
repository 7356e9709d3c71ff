import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import type { Size } from '../terminal/screen';
import { fits, frameRows, type Layout, sideGap, smallestWindow } from './geometry';
import { useLook } from './look';
import { KeyHint, Row, wrapWords } from './panel';
import { useStage } from './stage';
import type { Tone } from './theme';

/** `isQuestion` is for what needs an answer. A quiet status gives way to a warning about the player's data. */
export type StatusText = {
  readonly text: string;
  readonly tone?: Tone;
  readonly isQuestion?: boolean;
  readonly isQuiet?: boolean;
};

/** Keys as "u undo", the most needed first: those that do not fit are dropped from the end. */
export type Keys = readonly (string | false | undefined)[];

export type Prompt = { readonly status?: StatusText; readonly keys: Keys };

export type Heading = { readonly title?: string; readonly subtitle?: string; readonly note?: string };

type PageProps = Heading &
  Prompt & {
    /** The content's size, if it is not all that `useRoom` gives. */
    readonly room?: Size;
    readonly statusRows?: number;

    readonly children: ReactNode;
  };

/** Pages grow with the window up to this, and then keep to its middle. */
const largestRoom: Size = { columns: 126, rows: 38 };

/** The room that a page has for its content. */
export function useRoom(): Size {
  const { columns, rows } = useStage().size;
  return {
    columns: Math.min(largestRoom.columns, columns - (columns >= 60 ? 2 : 0)),
    rows: Math.min(largestRoom.rows, rows - frameRows),
  };
}

/** The frame of every scene: a header, the content, what is going on, and the keys. */
export function Page({ status, keys, room, statusRows = 1, children, ...heading }: PageProps): ReactElement {
  const { size } = useStage();
  const whole = useRoom();
  const { columns, rows } = room ?? whole;
  if (!fits(smallestWindow, size)) return <TooSmall needs={smallestWindow} />;
  const hasHeader = heading.title !== undefined;
  return (
    <>
      <Box
        flexGrow={1}
        flexDirection="column"
        marginLeft={(size.columns - columns) >> 1}
        marginTop={(size.rows - frameRows - rows - statusRows + 1) >> 1}
        width={columns}
      >
        {hasHeader && <Header {...heading} width={columns} />}
        <Box flexDirection="column" height={rows + Number(!hasHeader)} flexShrink={0}>
          {children}
        </Box>
      </Box>
      <StatusLine status={status} rows={statusRows} />
      <KeyBar keys={keys.filter(Boolean).join('\n')} width={size.columns} />
    </>
  );
}

type BoardPageProps = Heading &
  Prompt & {
    readonly layout: Layout;
    readonly board: ReactNode;
    /** The columns to centre the board in, if not just its own. */
    readonly boardColumns?: number;
    /** Panels, left out where the layout has no side column. */
    readonly children?: ReactNode;
  };

/** A page with a board, and a column of panels beside it. */
export function BoardPage({
  layout: { geometry, side },
  board,
  boardColumns,
  children,
  ...page
}: BoardPageProps): ReactElement {
  const { size } = useStage();
  const width = boardColumns ?? Math.max(geometry.columns, side ? 0 : Math.min(size.columns, 60));
  const room = side
    ? { columns: width + sideGap + side.columns, rows: side.rows }
    : { columns: width, rows: geometry.rows };
  return (
    <Page {...page} room={room} statusRows={side ? 1 : Math.min(3, 1 + size.rows - frameRows - room.rows)}>
      <Row columnGap={sideGap}>
        <Box
          flexDirection="column"
          width={width}
          paddingLeft={(width - geometry.columns) >> 1}
          marginTop={(room.rows - geometry.rows + 1) >> 1}
        >
          {board}
        </Box>
        {side && (
          <Box flexDirection="column" width={side.columns} height={side.rows}>
            {children}
          </Box>
        )}
      </Row>
    </Page>
  );
}

/** Stacks its children in the middle of a page. */
export function Centred({
  children,
  gap,
}: {
  readonly children: ReactNode;
  readonly gap?: number;
}): ReactElement {
  // Yoga rounds half rows one way for text and the other for boxes, so only a single box may be centred.
  return (
    <Box flexGrow={1} flexDirection="column" justifyContent="center">
      <Box flexDirection="column" alignItems="center" flexShrink={0} rowGap={gap}>
        {children}
      </Box>
    </Box>
  );
}

const Header = memo(function Header(props: Heading & { readonly width: number }): ReactElement {
  const { theme, isSpoken } = useLook();
  const { title = '', subtitle = '', note = '', width } = props;
  if (isSpoken) return <Text>{`${title} ${subtitle}\n${note}`}</Text>;
  const right = dropParts(note, width - title.length - 2);
  if (title === '') return <Text>{' '.repeat((width - right.length) >> 1) + right}</Text>;
  const middle = dropParts(subtitle, width - title.length - right.length - 3, true);
  return (
    <Text>
      <Text bold color={theme.tones.accent}>
        {title}
      </Text>
      <Text dimColor>{`  ${middle}`.padEnd(width - title.length - right.length)}</Text>
      {right}
    </Text>
  );
});

function StatusLine({
  status: own,
  rows,
}: {
  readonly status?: StatusText;
  readonly rows: number;
}): ReactElement {
  const { services, size, news } = useStage();
  const status: StatusText | undefined = news && !own?.isQuestion ? { text: news, tone: 'accent' } : own;
  const { theme, isSpoken } = useLook();
  const { subscribe, list } = services.folder.notices;
  const notice = useSyncExternalStore(subscribe, list).at(-1);
  const shown: StatusText | undefined =
    notice && (status?.isQuiet ?? !status) ? { text: notice.brief, tone: 'bad' } : status;
  const whole = shown?.text ?? '';
  const wrapped = rows > 1 && !isSpoken ? wrapWords(whole, size.columns) : [whole];
  const lines = [...wrapped.slice(0, rows - 1), wrapped.slice(rows - 1).join(' ')].filter(Boolean);
  return (
    <Box height={rows} flexShrink={0} flexDirection="column" justifyContent="flex-end">
      {lines.map((line, row) => {
        const text = dropParts(line, isSpoken ? Infinity : size.columns);
        const padded = shown?.isQuestion && text.length + 2 <= size.columns ? ` ${text} ` : text;
        return (
          <Box key={row} paddingLeft={Math.max(0, size.columns - padded.length) >> 1}>
            <Text
              color={shown?.tone && theme.tones[shown.tone]}
              inverse={shown?.isQuestion}
              dimColor={shown?.isQuiet}
            >
              {padded}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}

/** Drops whole parts of "a · b · c" from the end. The first is cut short, or with `isOptional` dropped too. */
function dropParts(text: string, columns: number, isOptional = false): string {
  if (text.length <= columns) return text;
  const end = text.lastIndexOf(' · ', columns);
  return end > 0 ? text.slice(0, end) : isOptional ? '' : `${text.slice(0, columns - 1)}…`;
}

const spokenKeys: Partial<Record<string, string>> = {
  '←↑↓→': 'arrows',
  '↑↓': 'up and down',
  '←→': 'left and right',
};

const KeyBar = memo(function KeyBar({
  keys,
  width,
}: {
  readonly keys: string;
  readonly width: number;
}): ReactElement {
  const { isSpoken } = useLook();
  const { keymap } = useStage();
  const all = keys === '' ? [] : keys.split('\n');
  if (isSpoken) {
    const hints = all.map((hint) => hint.replace(/^\S+/, (key) => spokenKeys[key] ?? keymap.show(key)));
    return <Text>{`Keys: ${hints.join(', ')}.`}</Text>;
  }
  const gap = all.join('   ').length <= width - 2 ? '   ' : '  ';
  const fitting = all.filter((_, index) => all.slice(0, index + 1).join(gap).length <= width);
  return (
    <Box height={1} flexShrink={0} paddingLeft={(width - fitting.join(gap).length) >> 1}>
      <Text>
        {fitting.map((hint, index) => (
          <Fragment key={hint}>
            {index > 0 && gap}
            <KeyHint hint={hint} />
          </Fragment>
        ))}
      </Text>
    </Box>
  );
});

export function TooSmall({
  needs,
  isGame,
}: {
  readonly needs: Size;
  readonly isGame?: boolean;
}): ReactElement {
  const { size, services, keymap } = useStage();
  return (
    <Centred>
      <Text bold wrap="truncate">{`Needs ${needs.columns}×${needs.rows + Number(services.isDebug)}`}</Text>
      {size.rows > 1 && <Text wrap="truncate">Enlarge the window.</Text>}
      {size.rows > 2 && isGame && <Text wrap="truncate">Your game is kept.</Text>}
      {size.rows > 3 && <Text dimColor wrap="truncate">{`Esc menu · ${keymap.show('q')} quit`}</Text>}
    </Centred>
  );
}

export function question(text: string): Prompt {
  return { status: { text, tone: 'accent', isQuestion: true }, keys: ['y yes', 'n no'] };
}

export const skipPrompt: Prompt = { keys: ['Any key skips'] };

export function joinParts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
