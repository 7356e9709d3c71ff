import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CoachThread } from '../../source/cli/coach-thread';
import { formatCode } from '../../source/engine/code';
import { standingOf } from '../../source/engine/recording';
import { classic, newGame, playRandomly, variant } from '../support/games';
import { newHome } from '../support/home';

const { channels } = vi.hoisted(() => ({ channels: [] }));

// The built worker, with its replies kept open so that the test can hear what a cancelled search still says.
vi.mock('node:worker_threads', async (original) => {
  const { MessageChannel, Worker } = await original();
  return {
    Worker: class extends Worker {
      constructor() {
        super(resolve('dist', 'worker.js'));
      }
    },
    MessageChannel: class {
      constructor() {
        const channel = new MessageChannel();
        channel.port1.close = () => undefined;
        channels.push(channel);
        return channel;
      }
    },
  };
});

test('exact ratings wait for their tables, with progress, and a large board has none', async () => {
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, newHome());
  const thread = new CoachThread();
  onTestFinished(() => thread.stop());
  const onProgress = vi.fn();
  const rate = (setup) =>
    new Promise((onAnswer) =>
      thread.ask(setup, 'rateExactly', { board: standingOf(newGame(setup)).board }, { onAnswer, onProgress }),
    );
  expect(await rate(classic)).toBeUndefined();
  expect(await rate(variant('2048 classic 4x2'))).toMatchObject({ measure: { goal: 256 } });
  expect(onProgress).toHaveBeenCalledWith(expect.any(Number));
});

test('a cancelled review stops in its thread, which goes on to the next question', async () => {
  const thread = new CoachThread();
  onTestFinished(() => thread.stop());
  const wide = variant('2048 classic 6');
  const code = formatCode(playRandomly(newGame(wide), 'a', 3000));
  const onAnswer = vi.fn();
  await new Promise((done) => {
    const cancel = thread.ask(wide, 'review', { code }, { onAnswer, onProgress: () => done(cancel()) });
  });

  let reply;
  do [reply] = await once(channels.at(-1).port1, 'message');
  while ('progress' in reply);
  expect(reply).toEqual({ answer: undefined });

  const { board } = standingOf(newGame(classic));
  const ratings = await new Promise((done) => thread.ask(classic, 'rate', { board }, { onAnswer: done }));
  expect(ratings.moves.length).toBeGreaterThan(1);
  expect(onAnswer).not.toHaveBeenCalled();
});
