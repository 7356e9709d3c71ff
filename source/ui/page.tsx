import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Size } from '../terminal/screen';
import { dropParts, KeyBar, StatusLine, type StatusText } from './footer';
import { fits, frameRows, type Layout, sideGap, smallestWindow } from './geometry';
import { useLook } from './look';
import { KeyHint, Panel, Row } from './panel';
import { useStage } from './stage';

export type { StatusText };

/** Keys as "u undo", the most needed first. The footer names up to six, and `?` lists them all. */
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
  const { size, listsKeys } = useStage();
  const { isSpoken } = useLook();
  const whole = useRoom();
  const { columns, rows } = room ?? whole;
  if (!fits(smallestWindow, size)) return <TooSmall needs={smallestWindow} />;
  const hints = keys.filter((hint) => typeof hint === 'string');
  if (listsKeys && !isSpoken) return <KeyList hints={hints} />;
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
      <KeyBar keys={hints.join('\n')} />
    </>
  );
}

/** One key to a line, or in a low window as many as fit. */
function KeyList({ hints }: { readonly hints: readonly string[] }): ReactElement {
  const isTall = useRoom().rows >= hints.length + 2;
  const list = hints.map((hint) => <KeyHint key={hint} hint={hint} />);
  return (
    <>
      <Centred>
        {isTall ? (
          <Panel title="Keys" tone="accent" width={36}>
            {list}
          </Panel>
        ) : (
          <Row flexWrap="wrap" columnGap={2}>
            {list}
          </Row>
        )}
      </Centred>
      <KeyBar keys="Esc back" />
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
