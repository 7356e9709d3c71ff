import { quote } from '../../engine/input-error';
import { attemptsAt, dailyGames, dailySetup, dateOf } from '../../engine/scores/daily';
import { currentMoment } from '../../storage/saved-game';
import type { Invocation } from '../catalogue';
import { oneOf } from '../flags/definitions';
import { UsageError } from '../flags/usage-error';
import { games } from '../player-data';
import { play } from '../start-game';

export function run({ words, flags }: Invocation): Promise<void> {
  const choice = oneOf(dailyGames);
  const game = choice.parse(words.join(' ') || '2048');
  if (!game) throw new UsageError(`daily takes ${choice.accepts}, not ${quote(words.join(' '))}`);
  const date = dateOf(currentMoment());
  return play(dailySetup(game, date, games.highlights()), flags, (unfinished) =>
    attemptsAt(unfinished, game, date),
  );
}
