import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { PlayedStep, Review } from '../../engine/coach';
import type { Size } from '../../terminal/screen';
import { clamp } from '../../ui/input';
import { useLook } from '../../ui/look';
import { Bar, Panel, panelInset } from '../../ui/panel';
import { nameMove } from '../../ui/ratings';
import type { StudyPlace } from '../../ui/stage';
import { type Column, spellOut, spread, tableLine } from '../../ui/table';
import { formatCount, formatTime } from '../../ui/wording';
import { describeTries } from './retry';

type TallyProps = Pick<StudyPlace, 'tally'> & Pick<Review, 'mistakes'> & { readonly room: Size };

/** How the second try of each mistake went. Where they do not all fit, those put right are left out first. */
export function Tally({ mistakes, tally, room }: TallyProps): ReactElement {
  const { theme, isSpoken } = useLook();
  const rows = mistakes.map((mistake, index) => ({ ...mistake, tries: tally?.[index] }));
  const found = rows.filter(({ tries }) => tries?.isFound);
  const atOnce = found.filter(({ tries }) => tries?.moves.length === 1).length;
  const shown = [...rows.filter((row) => !found.includes(row)), ...found].slice(0, room.rows - 3);
  const columns = spread<(typeof rows)[number]>(
    [
      { title: 'Move', width: -6, text: ({ number }) => formatCount(number) },
      { title: 'You played', width: -11, text: ({ played }) => nameMove(played, isSpoken) },
      { title: 'This time', width: -15, text: ({ tries }) => describeTries(tries).text },
    ],
    Math.min(room.columns - panelInset, 50),
  );
  return (
    <Panel
      title={`${found.length} of ${rows.length} put right${atOnce > 0 ? `, ${atOnce} at once` : ''}`}
      tone={found.length === rows.length ? 'good' : 'accent'}
      height={room.rows}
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
  );
}

/** Each step of the method, against the fewest moves for it. Where they do not all fit, the dearest are shown. */
export function Steps({
  steps,
  room,
}: {
  readonly steps: readonly PlayedStep[];
  readonly room: Size;
}): ReactElement {
  const { isSpoken } = useLook();
  const width = room.columns - panelInset;
  const wasteOf = ({ moves, fewest }: PlayedStep): number => moves - fewest;
  const dearest = steps.toSorted((a, b) => wasteOf(b) - wasteOf(a)).slice(0, room.rows - 3);
  const columns: Column<PlayedStep>[] = [
    { title: 'Step', width: -clamp(width - 22, 14, 30), text: ({ name }) => name },
    { title: 'Moves', width: 5, text: ({ moves }) => formatCount(moves) },
    { title: 'Fewest', width: 6, text: ({ fewest }) => formatCount(fewest) },
    ...(steps.some(({ ms }) => ms > 0)
      ? [{ title: 'Time', width: 8, text: ({ ms }: PlayedStep) => formatTime(ms) }]
      : []),
  ];
  const titles = tableLine(columns);
  const barWidth = width - titles.length - 2;
  const most = Math.max(...dearest.map(({ moves }) => moves));
  return (
    <Panel
      title={
        dearest.length < steps.length ? `The ${dearest.length} dearest of ${steps.length} steps` : 'Steps'
      }
      height={room.rows}
    >
      <Text dimColor aria-hidden>
        {titles}
      </Text>
      {steps
        .filter((step) => dearest.includes(step))
        .map((step, index) => (
          <Text key={index} bold={step === dearest[0] && wasteOf(step) > 0}>
            {isSpoken ? spellOut(columns, step) : tableLine(columns, step)}
            {barWidth > 5 && !isSpoken && (
              <>
                {'  '}
                <Bar
                  share={step.moves / most}
                  width={barWidth}
                  tone={wasteOf(step) <= 0 ? 'good' : wasteOf(step) < step.fewest ? 'gold' : 'bad'}
                />
              </>
            )}
          </Text>
        ))}
    </Panel>
  );
}
