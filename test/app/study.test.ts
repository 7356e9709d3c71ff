import { describe, expect, test } from 'vitest';
import { standingOf } from '../../source/engine/recording';
import { readAttempts } from '../../source/storage/attempts';
import { askCoach, openApp, silentCoach, storeWith } from '../support/app';
import {
  classic,
  dawdle,
  newGame,
  play,
  playRandomly,
  practice,
  solveLevel,
  speedslide,
  sprint,
  standard,
  variant,
} from '../support/games';
import { arrowsFor, down, enter, escapeNow, left, right, up } from '../support/keys';
import { moves } from '../support/program';

const study = (recording, opening, options) => openApp({ scene: 'study', recording, opening }, options);

describe('a replay', () => {
  const game = playRandomly(newGame(classic), 'a', 100);
  const unreviewed = () => ({ askCoach: silentCoach().askCoach });

  test('plays, pauses, steps and jumps', async () => {
    const app = await study(game, 'replay', unreviewed());
    await app.press('+++++', '100/100');
    await app.press(left + left + right, moves(99));
    await app.press('3', moves(30));
    await app.press('\x1b[H', moves(0));
    await app.press('e', moves(100));
    expect(app.store.recordings()).toEqual([]);
  });

  test('counts moves alone, and not the steps between levels', async () => {
    const run = dawdle(play(solveLevel(newGame(speedslide)), 'continue'), 2);
    const total = standingOf(run).moves;
    const app = await study(run, 'replay', unreviewed());
    await app.press('e', new RegExp(`Moves ${total} [^]* ${total}/${total} `));
  });

  test('of a timed solve plays at its real speed', async () => {
    const app = await study(
      play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'D', 20, 'U', 20, 'L', 3_600_000, 'L'),
      'replay',
      unreviewed(),
    );
    await app.see(/Playing, real speed[^]*3\/4/);
    await app.press('++++', '4/4');
  });

  test('plays on from just before the end, where the end leaves nothing to play, and Esc comes back', async () => {
    const over = playRandomly(newGame(standard));
    const app = await study(over, 'replay', unreviewed());
    expect(await app.press('ep', /2048 +unranked/)).toMatch(moves(over.state.now.moves - 1));
    await app.press(escapeNow, `${over.state.now.moves}/${over.state.now.moves}`);
  });

  test.each(['p', 't', 'v', 'b', enter])(
    'of a ranked game under way asks before %j, and then unranks it',
    async (key) => {
      const { questions, askCoach } = silentCoach();
      const app = await study(game, 'replay', { store: storeWith(game), askCoach });
      await app.press(` 4${key}n${key}`, 'This unranks your game');
      expect([app.saved().ranked, questions]).toEqual([true, []]);
      app.type('y');
      await expect.poll(() => app.store.games.all().filter(({ ranked }) => ranked)).toEqual([]);
    },
  );

  test('explores moves and takes them back, with ratings, and saves nothing', async () => {
    const app = await study(playRandomly(newGame(classic), 'a', 20), 'replay');
    await app.press(' 5t', /Moves 10[^]*\d+%/);
    await app.press(`${enter}${left}${down}${right}${up}`, /Exploring[^]*Moves 1[34]/);
    await app.press('uuuuu', moves(10));
    await app.press(`${left}${down}${escapeNow}`, /Paused[^]*Moves 10/);
    expect(app.store.recordings()).toEqual([]);
  });
});

describe('the review of a lost 2048', () => {
  const lost = playRandomly(newGame(standard));

  test('is one key from the end, names a lesson, lists its keys, and Esc always goes back', async () => {
    const app = await openApp(lost);
    const review = await app.press('v', /Before .*You: .*Better: /);
    expect(review).toMatch(
      /Chance of 2048[^]* 128 .*\n move +20 +40[^]*lost the game[^]*t +train the lesson[^]*Lesson: /,
    );
    expect(review.match(/Accuracy/g)).toHaveLength(1);
    const second = await app.press(down, 'Moment 2 of 3');
    await app.press('?', 'n new game');
    expect(await app.press(escapeNow, 'Moment 2 of')).toBe(second);
    await app.press(escapeNow, 'Game over');
    expect(app.store.games.all()).toMatchObject([{ ranked: true, accuracy: expect.any(Number) }]);
    await app.press(`${escapeNow}s${right}`, /Accuracy +\d+%/);
  });

  test('hides the answer, grades a try, and goes on to the next mistake', async () => {
    const app = await study(lost, 'review');
    const [, played, best] = /You: . (\w).*Better: . (\w)/.exec(await app.see('Better: '));
    expect(await app.press('r', 'Find a better')).not.toContain('Better:');
    await app.press(arrowsFor(played.toUpperCase()), /blunder|Not quite/);
    await app.press(`r${arrowsFor(best.toUpperCase())}`, 'The best move!');
    await app.press(enter, /2 of 3[^]*Find a/);
    await app.press(escapeNow, /Moment 1 of[^]*Better: /);
    expect(readAttempts(app.store.folder)).toMatchObject([{ outcome: 'wrong', exercise: { source: 'own' } }]);
    expect(app.store.recordings()).toEqual([]);
  });

  test('shows three moments, and the rest on asking', async () => {
    const app = await study(lost, 'review');
    await app.see('Moment 1 of 3');
    const [, more] = /m (\d) more/.exec(app.text());
    await app.press(down, 'Moment 2 of 3');
    await app.press(down + down, 'Moment 1 of 3');
    await app.press('m', `Moment 4 of ${3 + Number(more)}`);
    await app.press('n', /^ 2048[^]*Moves 0/);
  });

  test('plays what followed beside the better line', async () => {
    const app = await study(lost, 'review');
    await app.see('Before');
    // The first moment ended the game, so nothing followed it.
    const page = await app.press(down, 'Moment 2 of');
    const rowsIn = (screen) => screen.match(/[←↑↓→] +\d+% +[←↑↓→] +\d+%/g)?.length;
    await app.press(' ', /Better: .*You: .*What follows/);
    await expect.poll(() => rowsIn(app.text())).toBe(2);
    app.type(left);
    await expect.poll(() => rowsIn(app.text())).toBe(1);
    expect(await app.press(escapeNow, 'Before')).toBe(page);
  });

  test('opens although keys were pressed while the coach was at work', async () => {
    const coach = silentCoach();
    const app = await study(lost, 'review', { askCoach: coach.askCoach });
    await expect.poll(() => coach.questions).toHaveLength(1);
    app.type(`r${down}`);
    const [question] = coach.questions;
    askCoach(lost.setup, question.name, question.input, question);
    await app.see('Moment 1 of');
  });

  test('reads both boards of a moment to a screen reader, also the one that ended the game', async () => {
    const app = await study(lost, 'review', { isSpoken: true });
    await app.see(/Before, \d+%\. Row 1.*\nYou: \w+, \d+%\. .*Row 1.*\n ?Better: /);
  });

  test('flips through the boards and the words, where they do not fit side by side', async () => {
    const app = await study(lost, 'review', { columns: 40, rows: 12 });
    await app.see('Before');
    await app.press('\t', 'You: ');
    await app.press('\t', 'Better: ');
    await app.press('\t', 'Before');
  });
});

describe('a rank is not kept', () => {
  test('through an undo after the review', async () => {
    const app = await openApp(playRandomly(newGame(standard)), { askCoach: silentCoach().askCoach });
    await app.press('v', 'going over');
    await app.press(escapeNow, 'Game over');
    await app.press('u', /unranked ·[^]*An undo after the review/);
    await expect.poll(() => app.store.games.all()).toMatchObject([{ status: 'playing', ranked: false }]);
  });

  const race = play(newGame(sprint(3), 'a', '1 2 3/0 5 6/4 7 8'), 'U', 500);
  test.each([
    ['a race with its clock stopped', race],
    ["someone else's game on the same deal", play(race, 'LL')],
  ])('through a look at %s', async (_, recording) => {
    const store = storeWith(race);
    const declined = await study(recording, 'replay', { store });
    expect(await declined.see('This unranks your game')).not.toMatch(/ 5 +6 /);
    await declined.press('n', '[N]ew Game');
    expect(declined.saved().ranked).toBe(true);
    await (await study(recording, 'replay', { store })).press('y', / 5 +6 /);
    expect(declined.saved().ranked).toBe(false);
  });
});

describe('a review', () => {
  const solved = play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'L', 500, 'DU', 700, 'L');

  test('of a puzzle splits it into steps, and then shows its mistakes', async () => {
    const app = await study(solved, 'review');
    await app.see(/Tiles +Moves +Method +Time/);
    await app.press(down, /You: ↓ down.*Better: ← left/);
    await app.press(`r${right}`, 'Not quite');
    await app.press(`r${left}`, 'The best move!');
    await app.press(enter, '0 of 1 right');
  });

  test('of no moves gives no mark and unranks nothing', async () => {
    const untouched = newGame(standard);
    const app = await study(untouched, 'review', { store: storeWith(untouched) });
    expect(await app.see('No moves to review.')).not.toContain('%');
    expect(app.saved().ranked).toBe(true);
  });

  test('of a game under way unranks it, and says so', async () => {
    const begun = playRandomly(newGame(standard), 'a', 5);
    const app = await study(begun, 'review', { store: storeWith(begun) });
    await app.see('now unranked');
    expect(app.saved().ranked).toBe(false);
  });

  test('is cancelled by leaving', async () => {
    const { questions, askCoach } = silentCoach();
    const app = await study(solved, 'review', { askCoach });
    await expect.poll(() => questions).toHaveLength(1);
    await app.press(escapeNow, '[N]ew Game');
    await expect.poll(() => questions[0].isCancelled).toBe(true);
  });
});

describe('a board of your own', () => {
  test('is set up with the cursor and the mouse, rated as it changes, and can be played', async () => {
    const app = await study(newGame(practice), 'edit');
    await app.press('c', 'There is no move to make.');
    await app.press(`12${right}128${down}++-${right}10`, /1024[^]*%|%[^]*1024/);
    app.click({ x: 40, y: 19 });
    app.click({ x: 40, y: 19 });
    await app.press('cup', /2048 +unranked/);
    expect(standingOf(app.saved()).board.cells).toEqual([
      128, 128, 0, 0, 0, 2, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 2,
    ]);
    await app.press(escapeNow, /^ Study/);
  });

  test('may start from any position of a replay, and Esc returns to that', async () => {
    const app = await study(playRandomly(newGame(variant('2048 classic 4x3')), 'a', 20), 'replay');
    await app.press(' 5b512', /Your board[^]* 512 /);
    expect(await app.press(escapeNow, 'Paused')).not.toContain(' 512 ');
  });
});
