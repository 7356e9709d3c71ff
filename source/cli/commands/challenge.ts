import { challengeSetup, whyNoChallenge } from '../../engine/challenge';
import { dateOf } from '../../engine/daily';
import { friendsIn } from '../../engine/friends';
import { InputError } from '../../engine/input-error';
import { countsAsDaily } from '../../engine/ranking';
import { currentMoment } from '../../storage/save';
import { findGames } from '../find-game';
import type { Invocation } from '../flags';
import { openScreen } from '../open-screen';
import { warn } from '../output';
import { store } from '../player-data';
import { play } from './play';

const mostFriends = 1000;

export async function run(invocation: Invocation): Promise<void> {
  const { flags } = invocation;
  const { first: rival, readings, text = '' } = await findGames(invocation);
  const isOnCard = !flags.json && flags.moves === undefined;
  const refusal = whyNoChallenge(rival);
  if (refusal) throw new InputError(refusal);
  const whole = readings.flatMap((each) => (each instanceof InputError || whyNoChallenge(each) ? [] : each));
  const friends = friendsIn(text, whole);
  const card = { scene: 'challenge', rival, name: friends[0].name, isNew: flags.new } as const;
  if (isOnCard) {
    if (friends.length > mostFriends) throw new InputError(`that is more than ${mostFriends} challenges`);
    const leftOut = readings.length - whole.length;
    return openScreen(flags, friends.length + leftOut > 1 ? { scene: 'standings', friends, leftOut } : card);
  }
  const setup = { ...challengeSetup(rival), rivalName: card.name };
  const daily = store.dailySetup(rival.setup.game, dateOf(currentMoment()));
  if (!flags.debug && countsAsDaily(rival.setup, daily)) return play({ ...setup, ...daily }, flags, card);
  // There is no card to ask on, and the board is about to be seen.
  if (store.stakeIn(rival, currentMoment())) {
    store.unrankDeal(rival);
    warn('this is the deal of a ranked game of yours, which the challenge has made unranked');
  }
  return play(setup, flags, card);
}
