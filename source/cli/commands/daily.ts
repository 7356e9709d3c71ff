import { dateOf } from '../../engine/daily';
import type { Game } from '../../engine/game';
import { quote } from '../../engine/input-error';
import { oneOf } from '../../engine/options';
import { currentMoment } from '../../storage/save';
import { type Invocation, UsageError } from '../flags';
import { store } from '../player-data';
import { play } from './play';

export function run(games: readonly Game[], { words, flags }: Invocation): Promise<void> {
  const name = words.join(' ');
  const game = games.find(({ id }) => name === '' || id === name.toLowerCase());
  if (!game)
    throw new UsageError(`daily takes ${oneOf(games.map(({ id }) => id)).accepts}, not ${quote(name)}`);
  const setup = store.dailySetup(game, dateOf(currentMoment()));
  return play(setup, flags, { scene: 'daily-game', game });
}
