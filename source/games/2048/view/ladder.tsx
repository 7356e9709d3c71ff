import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Splits } from '../../../engine/game';
import { useLook } from '../../../ui/look';
import { Panel, panelInset } from '../../../ui/panel';
import { swatchOf } from '../../../ui/theme';
import { formatCount, formatMinutes } from '../../../ui/wording';
import type { Milestone } from '../rules';

type Props = {
  readonly milestones: readonly Milestone[];
  /** A game from before there were clocks shows moves in place of times. */
  readonly isTimed: boolean;
  /** The best game's. */
  readonly toBeat?: Splits;
  readonly highest: number;
  readonly goal: number;
  readonly width: number;
  readonly height: number;
};

const chipWidth = 7;

/** The tiles on the way to the goal, each with its split and how that compares with the best game's. */
export const Ladder = memo(function Ladder({
  milestones,
  isTimed,
  toBeat,
  highest,
  goal,
  width,
  height,
}: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const formatGap = (ms: number): string =>
    formatMinutes(Math.abs(ms)) === formatMinutes(0)
      ? 'even'
      : `${ms > 0 ? '+' : '-'}${formatMinutes(Math.abs(ms))}`;
  if (isSpoken) {
    const last = isTimed ? milestones.at(-1) : undefined;
    const best = last && toBeat?.[last.tile];
    const gap = last && best !== undefined ? `, ${formatGap(last.ms - best)} on your best` : '';
    return (
      <Text>{`Goal ${goal}.${last ? ` Made ${last.tile} at ${formatMinutes(last.ms)}${gap}.` : ''}`}</Text>
    );
  }
  const count = Math.min(height - 2, Math.log2(goal) - 1);
  const isSpaced = height - 2 >= 2 * count - 1;
  const column = (width - panelInset - chipWidth) >> 1;
  // It starts as high as it can while the last tile made stays in view.
  const top = Math.max(2 << count, Math.min(goal, highest * 2 ** Math.max(1, count - 3)));
  return (
    <Panel title={`${isTimed ? 'Splits' : 'Tiles'} · Goal ${goal}`} height={height}>
      {Array.from({ length: count }, (_, row) => {
        const tile = top / 2 ** row;
        const { background, color, isNeverBold } = swatchOf(tile, theme);
        const made = milestones.find((each) => each.tile === tile);
        const best = isTimed ? toBeat?.[tile] : undefined;
        const gap = made && best !== undefined ? made.ms - best : undefined;
        const chip = `${tile} `.padStart(chipWidth);
        const time = made?.ms ?? (tile > highest ? best : undefined);
        const unmade = tile === 2 * highest ? 'next' : tile > highest ? '·' : '';
        const aside = gap === undefined ? (made ? `move ${formatCount(made.move)}` : unmade) : formatGap(gap);
        return (
          <Text key={tile} wrap="truncate">
            {tile <= highest ? (
              <Text color={color} backgroundColor={background} bold={!isNeverBold}>
                {chip}
              </Text>
            ) : (
              <Text dimColor>{chip}</Text>
            )}
            <Text dimColor={!made}>
              {(isTimed && time !== undefined ? formatMinutes(time) : '').padStart(column - 2)}
            </Text>
            <Text
              dimColor={gap === undefined}
              color={
                gap === undefined || aside === 'even' ? undefined : theme.tones[gap > 0 ? 'bad' : 'good']
              }
            >
              {aside
                .replace('move ', aside.length > column + 1 ? '' : 'move ')
                .padStart(width - panelInset - chipWidth - column + 2)}
            </Text>
            {isSpaced && row < count - 1 && '\n'}
          </Text>
        );
      })}
    </Panel>
  );
});
