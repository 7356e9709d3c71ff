import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { sideOf } from '../../engine/board';
import { Board2048 } from '../../games/2048/view/board';
import { Page } from '../../ui/components/page';
import { PuzzleBoard } from '../../games/sliding/view/board';
import { Showcase } from '../../ui/components/showcase';
import { type KeyEvent, type Leaving, useScene } from '../../ui/hooks/use-scene';
import type { Geometry } from '../../ui/look/geometry';
import { useLook } from '../../ui/look/look';
import { wayOut } from '../../ui/routes';
import { useStage } from '../../ui/stage';
import { type Lesson, lessons } from './lessons';

type Model = Leaving & {
  readonly page: number;
  readonly isRevealed: boolean;
  /** After a letter that means nothing here, a space is prose, as in "Hello, World!", and turns no page. */
  readonly isProse?: boolean;
};

const pageSteps: Partial<Record<string, number>> = {
  right: 1,
  down: 1,
  n: 1,
  ' ': 1,
  pagedown: 1,
  left: -1,
  up: -1,
  p: -1,
  pageup: -1,
};

const textWidth = 38;

function update({ page, isRevealed, isProse }: Model, { key }: KeyEvent): Model {
  const step = isProse && key.name === ' ' ? undefined : pageSteps[key.name];
  return {
    page: Math.max(0, Math.min(lessons.length - 1, page + (step ?? 0))),
    isProse: step === undefined && key.text !== undefined && key.name !== ' ',
    isRevealed: isRevealed || (key.name === 'y' && lessons[page].isSpoiler === true),
    leave: wayOut(key),
  };
}

export function HowToPlay(): ReactElement {
  const { size } = useStage();
  const { theme } = useLook();
  const [{ page, isRevealed }] = useScene<Model>(update, () => ({ page: 0, isRevealed: false }));
  const { title, paragraphs, picture, isSpoiler = false } = lessons[page];
  const isWithheld = isSpoiler && !isRevealed;
  const isRoomy = size.rows >= 20;
  const text = isWithheld
    ? ['Spoiler warning!', 'Finding a method yourself is half the fun. Press y to read ours.']
    : paragraphs;

  return (
    <Page
      title={isRoomy ? 'How to play' : title}
      status={{ text: `Page ${page + 1} of ${lessons.length}`, isQuiet: true }}
      keys={[isWithheld && 'y reveal', '←→ page', 'Esc back', 'n next', 'p previous']}
    >
      <Showcase
        side={sideOf(picture.board)}
        width={textWidth}
        picture={(geometry) => <Picture {...picture} geometry={geometry} isCovered={isWithheld} />}
      >
        <Box
          flexDirection="column"
          width={textWidth + Number(!isRoomy) * 2}
          rowGap={Number(isRoomy)}
          paddingLeft={Number(isRoomy)}
        >
          {isRoomy && (
            <Text bold color={theme.tones.accent}>
              {title}
            </Text>
          )}
          {text.map((paragraph) => (
            <Text key={paragraph}>{wrapWords(paragraph, isRoomy ? textWidth - 1 : textWidth + 2)}</Text>
          ))}
        </Box>
      </Showcase>
    </Page>
  );
}

/** Ink's own wrapping keeps the space at which it breaks, which leaves some lines indented. */
function wrapWords(text: string, width: number): string {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

function Picture({
  kind,
  isCovered,
  ...rest
}: Lesson['picture'] & { geometry: Geometry; isCovered: boolean }): ReactElement {
  if (kind === '2048') return <Board2048 {...rest} />;
  return (
    <PuzzleBoard
      {...rest}
      colouring={kind}
      marksMovable={kind === 'home'}
      isCovered={() => isCovered}
      pointer={isCovered ? undefined : rest.pointer}
    />
  );
}
