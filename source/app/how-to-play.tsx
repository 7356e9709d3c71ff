import { Box } from 'ink';
import type { ReactElement } from 'react';
import { fitThumbnail } from '../ui/geometry';
import { clamp, type Press } from '../ui/input';
import { useLook } from '../ui/look';
import { Centred, useRoom } from '../ui/page';
import { Panel, panelInset, Paragraph, wrapWords } from '../ui/panel';
import { leave, type Model, useScene } from '../ui/scene';
import { type Destination, wayOut } from '../ui/stage';
import type { Lesson, View } from '../ui/view';
import { IllustratedPage } from './illustrated-page';

type Props = { readonly views: readonly View[]; readonly page?: string; readonly back?: Destination };

type Reading = Model & {
  readonly page: number;
  readonly isRevealed: boolean;
  /** After a letter that means nothing here, a space is prose, as in "Hello, World!", and turns no page. */
  readonly isProse?: boolean;
};

// prettier-ignore
const pageSteps: Partial<Record<string, number>> = {
  right: 1, down: 1, n: 1, ' ': 1, pagedown: 1,
  left: -1, up: -1, p: -1, pageup: -1,
};

const spoilerWarning = [
  'Spoiler warning!',
  'Finding a method yourself is half the fun. Press y to read ours.',
];

function update({ page, isRevealed, isProse }: Reading, key: Press, lessons: readonly Lesson[]): Reading {
  const step = isProse && key.name === ' ' ? undefined : pageSteps[key.name];
  return {
    page: clamp(page + (step ?? 0), 0, lessons.length - 1),
    isProse: step === undefined && key.text !== undefined && key.name !== ' ',
    isRevealed: isRevealed || (key.name === 'y' && lessons[page].isSpoiler === true),
  };
}

export function HowToPlay({ views, page: opened, back }: Props): ReactElement {
  const { isSpoken, tileStyle } = useLook();
  const room = useRoom();
  // Games may share a page.
  const lessons = [...new Set(views.flatMap((view) => view.lessons))].sort(
    (a, b) => Number(a.isSpoiler ?? false) - Number(b.isSpoiler ?? false),
  );
  const [{ page, isRevealed }] = useScene<Reading>(
    (model, { key }) => leave(update(model, key, lessons), wayOut(key, back)),
    () => ({
      page: Math.max(
        0,
        lessons.findIndex(({ id }) => id === opened),
      ),
      isRevealed: false,
    }),
  );
  const { title, paragraphs, board, picture, isSpoiler = false } = lessons[page];
  const isCovered = isSpoiler && !isRevealed;
  const text = isCovered ? spoilerWarning : paragraphs;
  // Where the board has no room beside the text, it goes below.
  const prose = text.join(' ');
  const below = fitThumbnail(
    board,
    { ...room, rows: room.rows - wrapWords(prose, room.columns).length },
    tileStyle,
  );

  return (
    <IllustratedPage
      title="How to play"
      subtitle={title}
      note={`Page ${page + 1} of ${lessons.length}`}
      keys={[isCovered && 'y reveal', '←→ page', 'Esc back', 'n next', 'p previous']}
      spec={board}
      picture={(geometry) => picture(geometry, isCovered)}
    >
      {({ columns, rows }) =>
        columns < room.columns ? (
          <Centred>
            <Panel title={title} tone="accent" width={columns}>
              <Box flexDirection="column" rowGap={1} marginY={Number(rows > 21)}>
                {text.map((paragraph) => (
                  <Paragraph key={paragraph} text={paragraph} width={columns - panelInset} />
                ))}
              </Box>
            </Panel>
          </Centred>
        ) : (
          <>
            <Paragraph text={prose} width={columns} />
            {(isSpoken || below.pitch > 1) && (
              <Box flexDirection="column" marginLeft={(columns - below.columns) >> 1}>
                {picture(below, isCovered)}
              </Box>
            )}
          </>
        )
      }
    </IllustratedPage>
  );
}
