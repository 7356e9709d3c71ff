import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../../../ui/look';
import { joinParts } from '../../../ui/page';
import { Panel, panelInset } from '../../../ui/panel';
import { tipOf } from '../../../ui/play/model';
import {
  HeroPanel,
  heroRows,
  type KeyHelp,
  playKeys,
  PlayScreen,
  type Result,
  resultKeys,
} from '../../../ui/play/screen';
import { usePlay } from '../../../ui/play/use-play';
import { ScoreLabel } from '../../../ui/score-label';
import { swatchOf } from '../../../ui/theme';
import type { PlayProps } from '../../../ui/view';
import { formatCount, formatGain, formatResult } from '../../../ui/wording';
import {
  canUndo,
  goalTile,
  holdsGoal,
  type Milestone,
  modes,
  type Rules,
  type State,
  victoryTile,
} from '../rules';
import { highestTile } from '../tiles';
import { Board2048, digits } from './board';
import { type Play2048, update } from './update';

export function Screen(props: PlayProps<Rules, State>): ReactElement {
  const { isSpoken } = useLook();
  // Pushing against a wall is ordinary play, and worth a bell only to those who cannot see it.
  const play = usePlay(props, {
    digits,
    update,
    start: (shared): Play2048 => ({ ...shared, hasBell: isSpoken }),
  });
  const { model } = play;
  const { state } = model.recording;
  const { now, rules, turn, milestones } = state;
  const hasUndo = modes[rules.mode].undo !== 'none';
  const undo = `Undo ${hasUndo ? (canUndo(state) ? 'ready' : 'not now') : 'off'}`;
  const moves = `Moves ${formatCount(now.moves)}`;
  const gain = turn?.shift.gain ? formatGain(turn.shift.gain) : '';
  const best = play.best ? formatResult(play.best) : '0';
  const hasMoved = (model.before?.state.now.moves ?? Infinity) < now.moves;

  return (
    <PlayScreen
      play={play}
      note={joinParts(moves, undo)}
      figures={joinParts(`Score ${formatCount(now.score)}`, `Best ${best}`, moves)}
      status={play.layout?.side ? undefined : { text: joinParts(gain, undo), isQuiet: true }}
      keys={playKeys(hasUndo && 'u undo')}
      result={resultOf(state, hasMoved)}
      help={helpFor(rules)}
      board={(geometry, celebration) => (
        <Board2048
          board={now.board}
          {...{ geometry, turn, celebration }}
          isAnimated={hasMoved}
          pointer={tipOf(model)}
        />
      )}
    >
      {(room) => (
        <>
          <HeroPanel title="Score" {...{ room, play, best }} aside={gain}>
            {(columns, rows) => <ScoreLabel value={now.score} {...{ columns, rows }} />}
          </HeroPanel>
          <Ladder
            milestones={milestones}
            highest={highestTile(now.board)}
            goal={nextGoal(state)}
            width={room.columns}
            height={room.rows - heroRows(play)}
          />
        </>
      )}
    </PlayScreen>
  );
}

type LadderProps = {
  readonly milestones: readonly Milestone[];
  readonly highest: number;
  readonly goal: number;
  readonly width: number;
  readonly height: number;
};

/** The tiles on the way to the goal, with the move that made each. */
const Ladder = memo(function Ladder({ milestones, highest, goal, width, height }: LadderProps): ReactElement {
  const { theme, isSpoken } = useLook();
  if (isSpoken) return <Text>{`Goal ${goal}.`}</Text>;
  const count = Math.min(height - 2, Math.log2(goal) - 1);
  const spacing = height - 2 >= 2 * count - 1 ? 2 : 1;
  // It starts as high as it can while the next tile to make stays in view.
  const top = Math.max(2 << count, Math.min(goal, highest * 2 ** Math.max(1, count - 2)));
  return (
    <Panel title={`Goal ${goal}`} height={height} justifyContent="space-between">
      {Array.from({ length: count }, (_, row) => {
        const tile = top / 2 ** row;
        const { background, color, isNeverBold } = swatchOf(tile, theme);
        const made = milestones.find((each) => each.tile === tile);
        const chip = ` ${tile}`.padStart(6).padEnd(7);
        const text = made
          ? `move ${formatCount(made.move)}`
          : tile === 2 * highest
            ? 'next'
            : tile > highest
              ? '·'
              : '';
        return (
          <Text key={tile}>
            {tile <= highest ? (
              <Text color={color} backgroundColor={background} bold={!isNeverBold}>
                {chip}
              </Text>
            ) : (
              <Text dimColor>{chip}</Text>
            )}
            <Text dimColor={!made}>
              {text.padStart(width - panelInset - chip.length) + (spacing > 1 && row < count - 1 ? '\n' : '')}
            </Text>
          </Text>
        );
      })}
    </Panel>
  );
});

function nextGoal({ now, rules, wentOn }: State): number {
  return wentOn && holdsGoal(now.board) ? 2 * highestTile(now.board) : goalTile(rules.size);
}

function resultOf(state: State, hasMoved: boolean): Result | undefined {
  const { phase, rules, now } = state;
  const goal = goalTile(rules.size);
  const undo = canUndo(state) && 'u undo';
  const keys = resultKeys.toSpliced(2, 0, undo || '');
  const made = `You made ${highestTile(now.board)}.`;
  switch (phase) {
    case 'playing':
      return undefined;
    case 'choosing':
      return {
        title: `${goal}!`,
        tone: 'gold',
        detail: 'Keep going, or finish as a winner?',
        keys: ['Enter keep going', 'f finish', undo, 'Esc menu', 'q quit'],
        banner: `${goal}!`,
      };
    case 'victory':
      return {
        title: 'Victory!',
        tone: 'gold',
        detail: `You made ${victoryTile(rules)}, the full victory.`,
        keys,
        banner: 'Victory!',
      };
    case 'stopped':
      return { title: 'You win!', tone: 'good', detail: made, keys };
    case 'stuck':
      return holdsGoal(now.board)
        ? {
            title: 'You win!',
            tone: 'good',
            detail: `No moves left. ${made}`,
            keys,
            banner: hasMoved && !state.wentOn ? `${goal}!` : undefined,
          }
        : {
            title: 'Game over',
            tone: 'bad',
            detail: 'No moves left. The coach can show you where it turned.',
            keys,
          };
  }
}

function helpFor({ mode, size }: Rules): KeyHelp {
  const { undo } = modes[mode];
  return {
    aim: `Every move pushes all the tiles one way. Equal neighbours merge, and then a new tile appears. Make ${goalTile(size)} before the board fills up.`,
    keys: [
      ['8 4 2 6', 'move, on the keypad'],
      undo === 'once' && ['u', 'undo the last move'],
      undo === 'unlimited' && ['u r', 'undo, redo'],
    ],
  };
}
