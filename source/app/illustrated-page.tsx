import type { ReactElement, ReactNode } from 'react';
import { type Recording, standingOf } from '../engine/recording';
import { scoringOf } from '../engine/scores';
import { CoveredBoard } from '../ui/board';
import { type BoardSpec, fitThumbnail, type Geometry } from '../ui/geometry';
import { useLook } from '../ui/look';
import { Menu } from '../ui/menu';
import { BoardPage, Centred, Page, type PageProps, useRoom } from '../ui/page';
import { Panel, panelInset, Paragraph, Stack, useWidth, wrapWords } from '../ui/panel';
import type { View } from '../ui/view';

type Props = PageProps & {
  readonly spec: BoardSpec;
  readonly picture: (geometry: Geometry) => ReactNode;
  /** The columns that the panels need. */
  readonly width?: number;
};

/** A lower room has no picture, and only the panels that are needed. */
export const roomyRows = 17;
/** A picture any larger would dwarf the text beside it. */
export const largest = { columns: 100, rows: 27 };

/** Panels with a board beside them, where there is room. They stay where they are when the board changes. */
export function IllustratedPage({ spec, picture, width = 32, children, ...props }: Props): ReactElement {
  const { tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const page = { ...props, children: <Centred>{children}</Centred> };
  if (isSpoken || room.columns < width + 36 || room.rows < roomyRows) return <Page {...page} />;
  const [columns, rows] = [Math.min(room.columns, largest.columns), Math.min(room.rows, largest.rows)];
  const side = { columns: Math.max(width, Math.round(columns * 0.34)), rows };
  const boardColumns = columns - side.columns - 1;
  const geometry = fitThumbnail(spec, { columns: boardColumns, rows }, tileStyle);
  return (
    <BoardPage {...page} layout={{ geometry, side }} boardColumns={boardColumns} board={picture(geometry)} />
  );
}

type GlimpseProps = { readonly recording: Recording; readonly view: View; readonly geometry: Geometry };

/** The board of an unfinished game, seen from outside it. A race's stays covered, as a look would be free thinking time. */
export function Glimpse({ recording, view, geometry }: GlimpseProps): ReactElement {
  const isRace = scoringOf(recording.setup).unit === 'ms' && standingOf(recording).moves > 0;
  return isRace ? (
    <CoveredBoard geometry={geometry} />
  ) : (
    <view.Picture state={recording.state} geometry={geometry} />
  );
}

/** Unless it `isTyped`, its value has arrows while it is chosen. */
export type Field = Readonly<{ label: string; value: string; about: string; isTyped?: boolean }>;

type FormProps = Readonly<{ title: string; fields: readonly Field[]; cursor: number; button?: ReactNode }>;

/** Fields, over a note on the chosen one. They start on the same row, however many there are. */
export function Form({ title, fields, cursor, button }: FormProps): ReactElement {
  const rows = Math.min(useRoom().rows, 21);
  const width = useWidth() - panelInset;
  const { label, about } = fields[cursor];
  const labelOf = (field: Field, isChosen: boolean): [string, string] => [
    field.label,
    isChosen && !field.isTyped ? `◂ ${field.value} ▸` : `${field.value}  `,
  ];
  const menu = <Menu items={fields} {...{ labelOf, cursor }} height={rows} />;
  if (rows < roomyRows)
    return (
      <Stack height={rows} rowGap={1}>
        {menu}
        {fields.length + wrapWords(about, width).length < rows && <Paragraph text={about} isQuiet />}
      </Stack>
    );
  return (
    <Stack height={rows}>
      <Panel title={title} tone="accent" paddingX={0} paddingY={Number(rows > 20)} rowGap={1}>
        {menu}
        {button}
      </Panel>
      <Panel title={label}>
        <Paragraph text={about} />
      </Panel>
    </Stack>
  );
}
