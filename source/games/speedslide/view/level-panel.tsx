import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { movableTiles } from '../../sliding/tiles';
import { type EventName, eventPoints } from '../events';
import { isWithinTarget, type Level } from '../level';
import { Facts } from '../../../ui/components/facts';
import { Gauge } from '../../../ui/components/gauge';
import { useLook } from '../../../ui/look/look';
import { adviceOf } from '../../../ui/play/model';
import { formatKeys } from '../../../ui/play/prompts';
import { eventArt } from './event-art';
import type { PlaySpeedSlide } from './update';

/** An event stays this many moves, so that a fast player sees it too. */
const eventLife = 12;

export function recentEvent({ events, attempt }: Level): EventName | undefined {
  const last = events.at(-1);
  return last && attempt.moves - last.move < eventLife ? last.name : undefined;
}

export function describeEvent(name: EventName): string {
  const points = eventPoints[name];
  return `${eventArt[name].name}${points === 0 ? '' : ` ${signed(points)}`}`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

export function listMovable({ attempt, hidden }: Level, unknown = '?'): string {
  return movableTiles(attempt.board)
    .map(({ tile }) => (hidden.includes(tile) ? unknown : tile))
    .join(' ');
}

export function LevelPanel({
  model,
  width,
}: {
  readonly model: PlaySpeedSlide;
  readonly width: number;
}): ReactElement {
  const { theme, isSpoken } = useLook();
  const { state, ranked } = model.recording;
  const { level } = state;
  const event = recentEvent(level);
  const solution = model.coaching === 'solution' ? adviceOf(model) : undefined;
  const isNearMax = level.max - level.attempt.moves <= level.target / 2;
  const narrow = Math.min(width, 21);
  return (
    <>
      <Facts
        width={narrow}
        facts={[
          ['Target', level.target],
          ['Max', level.max],
        ]}
      />
      <Gauge
        share={level.attempt.moves / level.max}
        notch={level.target / level.max}
        width={narrow}
        tone={isWithinTarget(level) ? 'good' : isNearMax ? 'bad' : 'gold'}
      />
      <Facts
        width={narrow}
        facts={[
          ['Movable', model.interlude ? '' : listMovable(level, isSpoken ? 'hidden' : '?')],
          ['Game', ranked ? 'ranked' : 'unranked'],
        ]}
      />
      <Box flexDirection="column" marginTop={1}>
        {solution && (
          <Text color={theme.tones.good} aria-hidden>
            {formatKeys(solution.moves, model).slice(0, width * 12)}
          </Text>
        )}
        {!solution && event && (
          <>
            <Text color={theme.tones[eventArt[event].tone]} aria-hidden>
              {eventArt[event].picture.slice(1, -1)}
            </Text>
            <Text bold color={theme.tones[eventArt[event].tone]}>
              {describeEvent(event).padStart((narrow + describeEvent(event).length) / 2)}
              {isSpoken && `, on move ${level.events.at(-1)?.move ?? 0}.`}{' '}
            </Text>
            <Text dimColor>{event === 'spell' ? '  Two tiles hide.' : 'Counts if you solve.'}</Text>
          </>
        )}
      </Box>
    </>
  );
}
