import { Text } from 'ink';
import type { ReactElement } from 'react';
import { directionNames } from '../../engine/board';
import { type Grade, isGood } from '../../engine/coach';
import { inWords } from '../../ui/guidance';
import { nameMove } from '../../ui/keymap';
import { useLook } from '../../ui/look';
import { joinParts, Page, useRoom } from '../../ui/page';
import { Panel, panelInset, Paragraph, wrapWords } from '../../ui/panel';
import { describeLesson } from '../../ui/review/mistake';
import { emit } from '../../ui/scene';
import type { Tries } from '../../ui/stage';
import { spellOut, spread, tableLine } from '../../ui/table';
import type { Tone } from '../../ui/theme';
import { formatCount } from '../../ui/wording';
import { BoardScreen, headingOf } from './board-screen';
import { pressGameKey } from './keys';
import {
  type ModeParts,
  moveBy,
  openReview,
  pagesOf,
  retryFrom,
  type Retrying,
  type StudyModel,
  type Tallying,
} from './model';

// Trying the review's mistakes again, and the tally of those tries.

const grades: Record<Grade, { readonly title: string; readonly tone: Tone }> = {
  best: { title: 'The best move!', tone: 'good' },
  good: { title: 'A good move', tone: 'good' },
  inaccurate: { title: 'Not quite', tone: 'gold' },
  blunder: { title: 'A blunder', tone: 'bad' },
};

export const retrying: ModeParts<Retrying> = {
  press(study, key) {
    const {
      mode: { mistake, tried },
      page,
      tally,
      subject,
    } = study;
    const before = subject.timeline.at(study.step);
    const moved = moveBy(study, before, key);
    if (moved) {
      const { move, to } = moved;
      const grade = mistake.verdicts[move]?.grade;
      if (!grade)
        return emit(
          { ...study, mode: { name: 'retry', mistake, tried: move }, shown: before },
          { type: 'bell' },
        );
      // Once a better move is found, further tries are only curiosity.
      const tries = tally[page]?.isFound
        ? tally[page]
        : { moves: [...new Set([...(tally[page]?.moves ?? []), move])], isFound: isGood(grade) };
      return {
        ...study,
        mode: { name: 'retry', mistake, tried: move },
        before,
        shown: to,
        tally: { ...tally, [page]: tries },
      };
    }
    if (key.name === 'escape') return openReview(study, page);
    if (key.name === 'r' || key.name === 'u')
      return { ...study, mode: { name: 'retry', mistake }, shown: before };
    if (!tried || (key.name !== 'enter' && key.name !== ' ')) return study;
    return retryFrom(study, page + 1) ?? { ...study, mode: { name: 'tally' } };
  },

  Screen({ study }) {
    const { mistake, tried } = study.mode;
    const mistakes = study.review?.mistakes ?? [];
    const verdict = tried && mistake.verdicts[tried];
    const { title, tone } = !verdict
      ? { title: `Mistake ${mistakes.indexOf(mistake) + 1} of ${mistakes.length}`, tone: 'accent' as const }
      : tried === mistake.played
        ? { title: 'The same again', tone: 'bad' as const }
        : grades[verdict.grade];
    const text =
      verdict?.text ??
      (tried && `No tile can go ${directionNames[tried]}.`) ??
      `Find a better move than ${directionNames[mistake.played]}, your move ${formatCount(mistake.number)}.`;
    return (
      <BoardScreen
        study={study}
        activity="Your try"
        guidance={{ ...inWords(title, [text], tone), line: joinParts(title, text) }}
        keys={tried ? ['Enter next', '←↑↓→ try another', 'Esc answer'] : ['←↑↓→ move', 'Esc answer']}
      />
    );
  },
};

export const tallying: ModeParts<Tallying> = {
  press(study, key) {
    if (key.name === 'r') return retryFrom(study, 0) ?? retryFrom({ ...study, tally: {} }, 0) ?? study;
    return key.name === 'escape' || key.name === 'enter'
      ? openReview(study, study.page)
      : pressGameKey(study, key);
  },

  Screen: TallyScreen,
};

function describeTries(tries: Tries | undefined): { text: string; tone: Tone } {
  if (!tries) return { text: 'Not tried', tone: 'accent' };
  if (!tries.isFound) return { text: 'Missed', tone: 'bad' };
  const { length } = tries.moves;
  return length === 1
    ? { text: 'Found at once', tone: 'good' }
    : { text: `Found at try ${length}`, tone: 'gold' };
}

/** Where the mistakes do not all fit, those put right are left out first. */
function TallyScreen({ study }: { readonly study: StudyModel }): ReactElement {
  const { theme, isSpoken } = useLook();
  const room = useRoom();
  const rows = pagesOf(study).flatMap(({ mistake }, page) =>
    mistake ? { ...mistake, tries: study.tally[page] } : [],
  );
  const found = rows.filter(({ tries }) => tries?.isFound);
  const atOnce = found.filter(({ tries }) => tries?.moves.length === 1).length;
  const lesson = study.review ? describeLesson(study.review) : '';
  const shown = [...rows.filter((row) => !found.includes(row)), ...found].slice(
    0,
    room.rows - wrapWords(lesson, room.columns).length - 3,
  );
  const columns = spread<(typeof rows)[number]>(
    [
      { title: 'Move', width: -6, text: ({ number }) => formatCount(number) },
      { title: 'You played', width: -11, text: ({ played }) => nameMove(played, isSpoken) },
      { title: 'This time', width: -15, text: ({ tries }) => describeTries(tries).text },
    ],
    Math.min(room.columns - panelInset, 50),
  );
  return (
    <Page
      {...headingOf(study)}
      keys={[
        found.length === rows.length ? 'r start again' : 'r try the rest',
        'Esc answers',
        lesson && '? lesson',
        'q quit',
      ]}
    >
      <Panel
        title={`${found.length} of ${rows.length} put right${atOnce > 0 ? `, ${atOnce} at once` : ''}`}
        tone={found.length === rows.length ? 'good' : 'accent'}
      >
        <Text dimColor aria-hidden>
          {tableLine(columns)}
        </Text>
        {rows
          .filter((row) => shown.includes(row))
          .map((row) => (
            <Text key={row.number} color={theme.tones[describeTries(row.tries).tone]}>
              {isSpoken ? spellOut(columns, row) : tableLine(columns, row)}
            </Text>
          ))}
      </Panel>
      <Paragraph text={lesson} width={room.columns} tone="gold" />
    </Page>
  );
}
