import { challengeSetup, whyNoChallenge } from '../../engine/challenge';
import { dateOf } from '../../engine/daily';
import { InputError } from '../../engine/input-error';
import { countsAsDaily } from '../../engine/ranking';
import { currentMoment } from '../../storage/game-store';
import { findGames } from '../find-game';
import type { Invocation } from '../flags';
import { openScreen } from '../open-screen';
import { warn } from '../output';
import { store } from '../player-data';
import { play } from './play';

export async function run(invocation: Invocation): Promise<void> {
  const { flags } = invocation;
  const { first: rival } = await findGames(invocation);
  const isOnCard = !flags.json && flags.moves === undefined;
  const refusal = whyNoChallenge(rival);
  if (refusal) throw new InputError(refusal);
  const card = { scene: 'challenge', rival, isNew: flags.new } as const;
  if (isOnCard) return openScreen(flags, card);
  const daily = store.dailySetup(rival.setup.game, dateOf(currentMoment()));
  if (!flags.debug && countsAsDaily(rival.setup, daily))
    return play({ ...challengeSetup(rival), ...daily }, flags, card);
  // There is no card to ask on, and the board is about to be seen.
  if (store.stakeIn(rival, currentMoment())) {
    store.unrankDeal(rival);
    warn('this is the deal of a ranked game of yours, which the challenge has made unranked');
  }
  return play(challengeSetup(rival), flags, card);
}
