import type { ReactElement } from 'react';
import { fitThumbnail } from '../ui/geometry';
import { clamp, type Press } from '../ui/input';
import { useLook } from '../ui/look';
import { useRoom } from '../ui/page';
import { Panel, Paragraph, useWidth, wrapWords } from '../ui/panel';
import { leave, useKeys } from '../ui/scene';
import { type Destination, wayOut } from '../ui/stage';
import type { Lesson, View } from '../ui/view';
import { IllustratedPage } from './illustrated-page';

type Props = { readonly views: readonly View[]; readonly page?: string; readonly back?: Destination };

/** After a letter that means nothing here, a space `isProse`, as in "Hello, World!", and turns no page. */
type Reading = { readonly page: number; readonly isRevealed?: boolean; readonly isProse?: boolean };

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
    isRevealed: isRevealed === true || (key.name === 'y' && lessons[page].isSpoiler === true),
  };
}

export function HowToPlay({ views, page: opened, back }: Props): ReactElement {
  // Games may share a page.
  const lessons = [...new Set(views.flatMap((view) => view.lessons))].sort(
    (a, b) => Number(a.isSpoiler ?? false) - Number(b.isSpoiler ?? false),
  );
  const first = lessons.findIndex(({ id }) => id === opened);
  const { page, isRevealed } = useKeys<Reading>({ page: Math.max(0, first) }, (model, key) =>
    leave(update(model, key, lessons), wayOut(key, back)),
  );
  const lesson = lessons[page];
  const isCovered = lesson.isSpoiler === true && !isRevealed;
  return (
    <IllustratedPage
      title="How to play"
      subtitle={lesson.title}
      note={`Page ${page + 1} of ${lessons.length}`}
      keys={[isCovered && 'y reveal', '←→ page', 'Esc back', 'n next', 'p previous']}
      spec={lesson.board}
      picture={(geometry) => lesson.picture(geometry, isCovered)}
    >
      <Words lesson={lesson} isCovered={isCovered} />
    </IllustratedPage>
  );
}

/** Where the board has no room beside the text, it goes below. */
function Words({ lesson, isCovered }: Readonly<{ lesson: Lesson; isCovered: boolean }>): ReactElement {
  const { isSpoken, tileStyle } = useLook();
  const room = useRoom();
  const text = isCovered ? spoilerWarning : lesson.paragraphs;
  if (useWidth() < room.columns)
    return (
      <Panel title={lesson.title} tone="accent" rowGap={1} paddingY={Number(room.rows > 21)}>
        {text.map((paragraph) => (
          <Paragraph key={paragraph} text={paragraph} />
        ))}
      </Panel>
    );
  const rows = room.rows - wrapWords(text.join(' '), room.columns).length;
  const below = fitThumbnail(lesson.board, { ...room, rows }, tileStyle);
  return (
    <>
      <Paragraph text={text.join(' ')} />
      {(isSpoken || below.pitch > 1) && lesson.picture(below, isCovered)}
    </>
  );
}
