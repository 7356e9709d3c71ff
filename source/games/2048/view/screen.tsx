import type { ReactElement } from 'react';
import { statusOf } from '../../../engine/recording';
import { useLook } from '../../../ui/look';
import { joinParts } from '../../../ui/page';
import type { KeyHelp } from '../../../ui/play/help';
import { Results, type Stages } from '../../../ui/play/records';
import { HeroPanel, heroRows, PlayScreen, type Result } from '../../../ui/play/screen';
import { usePlay } from '../../../ui/play/use-play';
import { useReview } from '../../../ui/review/use-review';
import { swatchOf, type Theme } from '../../../ui/theme';
import type { PlayProps } from '../../../ui/view';
import { formatCount, formatGain, formatMinutes, formatResult, formatTime } from '../../../ui/wording';
import { canUndo, goalTile, holdsGoal, modes, type Rules, type State } from '../rules';
import { highestTile } from '../tiles';
import { Board2048, digits } from './board';
import { NextTile } from './next-tile';
import { ResultCard, reviewOf } from './result-card';
import { startPlay, timing, update } from './update';
import { useCoach } from './use-coach';

export function Screen(props: PlayProps<Rules, State>): ReactElement {
  const { theme, isSpoken } = useLook();
  // Pushing against a wall is ordinary play, and worth a bell only to those who cannot see it.
  const play = usePlay(props, { digits, update, timing, start: (shared) => startPlay(shared, isSpoken) });
  const { model, runningTime } = play;
  const coach = useCoach(play);
  const { state } = model.recording;
  const isOver = statusOf(model.recording) !== 'playing' && state.now.moves > 0;
  // A race that is won keeps its splits in view.
  const hasCard = isOver && !(runningTime && state.phase === 'victory');
  useReview(model.recording, hasCard, { onAnswer: (review) => play.dispatch({ type: 'review', review }) });
  const { now, rules, turn } = state;
  const hasUndo = modes[rules.mode].undo !== 'none';
  const undo = canUndo(state) ? 'Undo ready' : hasUndo ? 'Undo after a move' : 'No undo';
  const moves = `Moves ${formatCount(now.moves)}`;
  const gain = turn?.shift.gain ? formatGain(turn.shift.gain) : '';
  const best = play.best || runningTime ? formatResult(play.best) : '0';
  const score = `Score ${formatCount(now.score)}`;
  const hero = runningTime
    ? { title: 'Time', figure: runningTime, aside: '' }
    : { title: 'Score', figure: now.score, aside: gain };
  const brief = runningTime ? score : joinParts(gain, undo);
  const hasMoved = (model.before?.state.now.moves ?? Infinity) < now.moves;
  const result = resultOf(state, hasMoved);
  const story = reviewOf(model)?.story;
  const card: Result['card'] = (shown, rows) => <ResultCard {...{ play, rows }} result={shown} />;

  return (
    <PlayScreen
      play={play}
      subtitle={joinParts(
        model.recording.setup.game.describeRules({ ...rules, twos: modes[rules.mode].twos }),
        `${100 - rules.twos}% fours`,
      )}
      note={joinParts(moves, runningTime ? score : isOver ? state.ms > 0 && formatMinutes(state.ms) : undo)}
      figures={joinParts(runningTime ? `Time ${runningTime}` : score, `Best ${best}`, moves)}
      status={play.layout?.side ? undefined : { text: brief, isQuiet: true }}
      keys={[hasUndo && 'u undo', runningTime && 'Space pause']}
      coach={coach}
      result={result && hasCard ? { ...result, card, detail: story ?? result.detail } : result}
      help={helpFor(rules)}
      board={(geometry, celebration) => (
        <Board2048
          board={now.board}
          {...{ geometry, turn, celebration }}
          isAnimated={hasMoved}
          pointer={coach.guidance?.pointer}
        />
      )}
    >
      {(rows) => (
        <>
          <HeroPanel {...{ play, best, ...hero }} />
          {rules.goal ? (
            <Results play={play} stages={stagesTo(rules.goal, theme)} rows={rows - heroRows(play)} />
          ) : (
            <NextTile {...now} best={play.earlierBest} rows={rows - heroRows(play)} />
          )}
        </>
      )}
    </PlayScreen>
  );
}

function stagesTo(goal: number, theme: Theme): Stages {
  const tiles = Array.from({ length: Math.log2(goal) - 1 }, (_, index) => 4 << index);
  const list = tiles.map((tile) => ({
    name: tile,
    label: `${tile} `.padStart(6).slice(0, 6),
    swatch: swatchOf(tile, theme),
  }));
  return { title: 'Tile', kind: 'splits', list };
}

function resultOf(state: State, hasMoved: boolean): Result | undefined {
  const { phase, rules, now } = state;
  const goal = goalTile(rules.size);
  const undo = canUndo(state) && 'u undo';
  const ending = { next: 'v review', keys: ['n new game', undo, 'c share'] };
  const time = state.ms > 0 ? ` in ${rules.goal ? formatTime(state.ms) : formatMinutes(state.ms)}` : '';
  const made = `You made ${highestTile(now.board)}${time}.`;
  switch (phase) {
    case 'playing':
      return undefined;
    case 'choosing':
      return {
        title: `${goal}!`,
        tone: 'gold',
        detail: 'Keep going, or finish as a winner?',
        next: 'Enter keep going',
        keys: ['f finish', undo],
        banner: `${goal}!`,
      };
    case 'victory': {
      const detail = rules.goal ? made : `${made} That is the full victory.`;
      return { ...ending, title: 'Victory!', tone: 'gold', detail, banner: 'Victory!' };
    }
    case 'stopped':
      return { ...ending, title: 'You win!', tone: 'good', detail: made };
    case 'stuck': {
      if (rules.goal || !holdsGoal(now.board))
        return { ...ending, title: 'Game over', tone: 'bad', detail: 'No moves left.' };
      const banner = hasMoved && !state.wentOn ? `${goal}!` : undefined;
      return { ...ending, title: 'You win!', tone: 'good', detail: `No moves left. ${made}`, banner };
    }
  }
}

function helpFor({ mode, size, goal, twos }: Rules): KeyHelp {
  const { undo } = modes[mode];
  return {
    aim: `A move pushes all tiles one way, and equal ones merge. Then a 2 appears, or ${100 - twos}% of the time a 4. Make ${goal ? `${goal} as fast as you can` : `${goalTile(size)} before the board fills up`}.`,
    keys: [
      ['8 4 2 6', 'move, on the keypad'],
      undo === 'once' && ['u', 'undo the last move'],
      undo === 'unlimited' && ['u r', 'undo, redo'],
      goal !== undefined && ['Space', 'pause'],
    ],
  };
}
