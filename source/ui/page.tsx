import { Box, Text } from 'ink';
import { memo, type PropsWithChildren, type ReactElement, type ReactNode } from 'react';
import type { Size } from '../terminal/frame';
import { dropParts, KeyBar, StatusLine, type StatusText } from './footer';
import { fits, frameRows, type Layout, sideGap, smallestWindow } from './geometry';
import { useLook } from './look';
import { KeyHint, Panel, Row, Stack, Toned, useWidth } from './panel';
import { useStage } from './stage';

export type { StatusText };

/** Keys as "u undo", the most needed first. The footer names up to six, and `?` lists them all. */
export type Keys = readonly (string | false | undefined)[];

export type Prompt = { readonly status?: StatusText; readonly keys: Keys };

export type Heading = { readonly title?: string; readonly subtitle?: string; readonly note?: string };

export type PageProps = PropsWithChildren<Heading & Prompt>;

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

/** `room` is the content's size, if that is not all that `useRoom` gives. */
type Props = PageProps & { readonly room?: Size; readonly statusRows?: number };

/** The frame of every scene: a header, the content, what is going on, and the keys. */
export function Page({ status, keys, room, statusRows = 1, children, ...heading }: Props): ReactElement {
  const { size, listsKeys, services } = useStage();
  const whole = useRoom();
  const { columns, rows } = room ?? whole;
  if (!fits(smallestWindow, size)) return <TooSmall needs={smallestWindow} />;
  const hints = keys.filter((hint) => typeof hint === 'string');
  if (listsKeys && !services.isSpoken) return <KeyList hints={hints} />;
  const hasHeader = heading.title !== undefined;
  const left = (size.columns - columns) >> 1;
  const top = (size.rows - frameRows - rows - statusRows + 1) >> 1;
  return (
    <>
      <Stack flexGrow={1} flexShrink={1} marginLeft={left} marginTop={top} width={columns}>
        {hasHeader && <Header {...heading} />}
        <Stack height={rows + Number(!hasHeader)}>{children}</Stack>
      </Stack>
      <StatusLine status={status} rows={statusRows} />
      <KeyBar keys={hints.join('\n')} />
    </>
  );
}

/** One key to a line, or in a low window as many as fit. */
function KeyList({ hints }: { readonly hints: readonly string[] }): ReactElement {
  const isTall = useRoom().rows >= hints.length + 2;
  const list = { children: hints.map((hint) => <KeyHint key={hint} hint={hint} />) };
  return (
    <>
      <Centred>
        {isTall ? (
          <Panel title="Keys" width={36} {...list} />
        ) : (
          <Row flexWrap="wrap" columnGap={2} {...list} />
        )}
      </Centred>
      <KeyBar keys="Esc back" />
    </>
  );
}

/** `boardColumns` are those to centre the board in, if not just its own. */
type BoardPageProps = PageProps & Readonly<{ layout: Layout; board: ReactNode; boardColumns?: number }>;

/** A page with a board. Its children are panels, which are left out where the layout has no side column. */
export function BoardPage({ layout, board, boardColumns, children, ...page }: BoardPageProps): ReactElement {
  const { size } = useStage();
  const { geometry, side } = layout;
  const width = boardColumns ?? Math.max(geometry.columns, side ? 0 : Math.min(size.columns, 60));
  const room = { columns: side ? width + sideGap + side.columns : width, rows: (side ?? geometry).rows };
  const [left, top] = [(width - geometry.columns) >> 1, (room.rows - geometry.rows + 1) >> 1];
  return (
    <Page {...page} room={room} statusRows={side ? 1 : Math.min(3, 1 + size.rows - frameRows - room.rows)}>
      <Row columnGap={sideGap}>
        <Stack width={width} paddingLeft={left} marginTop={top}>
          {board}
        </Stack>
        {side && (
          <Stack width={side.columns} height={side.rows}>
            {children}
          </Stack>
        )}
      </Row>
    </Page>
  );
}

/** Stacks its children in the middle of a page, or of its side column. */
export function Centred({ children, gap }: PropsWithChildren<{ readonly gap?: number }>): ReactElement {
  // Yoga rounds half rows one way for text and the other for boxes, so only a single box may be centred.
  return (
    <Box flexGrow={1} flexDirection="column" justifyContent="center">
      <Box flexDirection="column" alignItems="center" flexShrink={0} rowGap={gap}>
        {children}
      </Box>
    </Box>
  );
}

const Header = memo(function Header({ title = '', subtitle = '', note = '' }: Heading): ReactElement {
  const width = useWidth();
  if (useLook().isSpoken) return <Text>{`${title} ${subtitle}\n${note}`}</Text>;
  const right = dropParts(note, width - title.length - 2);
  if (title === '') return <Text>{' '.repeat((width - right.length) >> 1) + right}</Text>;
  const middle = dropParts(subtitle, width - title.length - right.length - 3, true);
  return (
    <Text>
      <Toned bold tone="accent">
        {title}
      </Toned>
      <Text dimColor>{`  ${middle}`.padEnd(width - title.length - right.length)}</Text>
      {right}
    </Text>
  );
});

export function TooSmall({ needs, isGame }: { needs: Size; isGame?: boolean }): ReactElement {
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

export function question(text: string, keys: Keys = ['y yes', 'n no']): Prompt {
  return { status: { text, tone: 'accent', isQuestion: true }, keys };
}

/** The ways out, where Esc leads `back` or else to the menu. */
export function exitKeys({ back }: { readonly back?: unknown }): Keys {
  return [back ? 'Esc back' : 'Esc menu', 'q quit'];
}

export const skipPrompt: Prompt = { keys: ['Any key skips'] };

export function joinParts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
