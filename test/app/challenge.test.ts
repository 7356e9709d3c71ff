import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { challengeSetup, ghostOf, outcomeOf, rivalProgress } from '../../source/engine/challenge';
import { formatCode, parseCode } from '../../source/engine/code';
import { dailySetup, streakOf } from '../../source/engine/daily';
import { friendsIn } from '../../source/engine/friends';
import { standingOf, startRecording } from '../../source/engine/recording';
import { games } from '../../source/games';
import { game2048 } from '../../source/games/2048';
import { howToGet, messageFor } from '../../source/ui/share';
import { openApp, storeWith } from '../support/app';
import { classic, newGame, play, playRandomly, practice, sprint } from '../support/games';
import { openStore } from '../support/home';
import { arrowsFor, enter, escapeNow, left } from '../support/keys';
import { moves } from '../support/program';

const deal = newGame(sprint(3), 'a', '1 2 3/0 5 6/4 7 8');
/** A tile comes home each second. */
const rival = play(deal, 'U', 1000, 'L', 1000, 'L');
const against = (other) => startRecording(challengeSetup(other));
const card = (other, options = {}) => openApp({ scene: 'challenge', rival: other }, options);

function copiedBy(app) {
  const [, base64] = /\]52;c;([\w+/=]+)/.exec(app.output());
  return Buffer.from(base64, 'base64').toString();
}

describe('the ghost', () => {
  test('is where the rival was at the same time, or else after the same number of moves', () => {
    const ghost = ghostOf(rival);
    expect([0, 999, 1000, 2000].map((ms) => rivalProgress(ghost, 1, ms).progress)).toEqual([6, 6, 7, 8]);
    expect([0, 1, 3, 9].map((count) => rivalProgress(ghost, count).progress)).toEqual([5, 6, 8, 8]);
  });

  test('shares a wait out among the moves that had no time logged', () => {
    const ghost = ghostOf(play(playRandomly(newGame(classic), 'a', 3), 3000, 'LRUD'));
    expect(ghost.slice(0, 5).map(({ ms }) => ms)).toEqual([0, 0, 1000, 2000, 3000]);
  });

  test('shares out a last wait too', () => {
    const ghost = ghostOf(play(playRandomly(newGame(classic), 'a', 3), 3000));
    expect(ghost.map(({ ms }) => ms)).toEqual([0, 0, 1500, 3000]);
  });

  test('leaves out the moves that were taken back', () => {
    const kept = playRandomly(newGame(practice), 'a', 20);
    expect(ghostOf(play(playRandomly(kept, 'b', 22), 'undo', 'undo'))).toEqual(ghostOf(kept));
  });
});

test.each([
  ['a quicker solve', play(deal, 'U', 500, 'LL'), rival, 'won'],
  ['a slower solve', play(deal, 'U', 2500, 'LL'), rival, 'lost'],
  ['the same time', rival, rival, 'drawn'],
  ['any solve, of an unfinished game', play(deal, 'U', 9000, 'LL'), play(deal, 'U', 10, 'L'), 'won'],
  ['fewer moves, where the player has no time', play(deal, 'UDULL'), rival, 'lost'],
  ['fewer moves, where the rival has no time', rival, play(deal, 'UDULL'), 'won'],
])('a challenge is decided by %s', (_, mine, theirs, outcome) => {
  expect(outcomeOf(mine, theirs)).toBe(outcome);
});

test('goes from the card, through a race with the ghost, to a head-to-head, a reply and a rematch', async () => {
  const app = await card(rival);
  expect(app.text()).toMatchSnapshot();
  await app.press(enter, moves(0));
  await app.press(arrowsFor('U'), moves(1));
  app.clock.ms += 1200;
  expect(await app.see('1 behind')).toMatchSnapshot();
  await app.press(arrowsFor('LL'), 'You win! 1.20');
  expect(await app.press(enter, 'Head to head')).toMatchSnapshot();
  expect(app.saved()).toMatchObject({ ranked: false, setup: { rival: formatCode(rival) } });

  await app.press('c', 'Printed when you quit');
  const message = copiedBy(app);
  expect(message).toMatch(
    /^#Slidekick Sprint 3x3: time 1\.20 in 3 moves, against 2\.00\.\n.*\nslidekick challenge slide2-[\w-]{20,99}$/,
  );
  expect(app.services.farewell.text(() => 0)).toContain(message);

  await app.press('v', /your game[^]*other game/);
  await app.press('g', /rival's game/);
  await app.press(escapeNow, 'Head to head');
  await app.press('r', /challenge[^]*Tied/);
});

test('that is given up ends in the head-to-head', async () => {
  await (await openApp(against(rival))).press(`${arrowsFor('U')}g`, /Head to head[^]*Your rival wins/);
});

test('is resumed with its rival, and never in place of an ordinary game', async () => {
  const theirs = playRandomly(newGame(classic, 'theirs'));
  const store = storeWith(playRandomly(against(theirs), 'mine', 7));
  expect((await card(theirs, { store })).text()).toMatch(/challenge.*Moves 7[^]*Rival/);
  expect((await openApp({ scene: 'resume', variant: classic }, { store })).text()).toMatch(moves(0));
});

describe('gives no preview of', () => {
  test('a ranked game', async () => {
    const mine = playRandomly(newGame(classic), 'mine', 5);
    const app = await card(playRandomly(mine), { store: storeWith(mine) });
    expect(app.text()).toMatch(/ranked game[^]*unranks/);
    expect(app.saved().ranked).toBe(true);
    await app.press(`${enter}${left}`, 'Rival');
    expect(app.store.recordings().filter(({ ranked }) => ranked)).toEqual([]);
  });

  test("tomorrow's daily", async () => {
    const app = await card(playRandomly(startRecording(dailySetup(game2048, '2026-03-15'))));
    expect(app.text()).toMatch(/unranks/);
    await app.press(enter, moves(0));
    const later = await openApp('daily', {
      store: app.store,
      now: () => ({ time: Date.parse('2026-03-15T12:00Z'), utcOffset: 0 }),
    });
    expect(later.text()).toContain('Unranked, as is any other attempt.');
    await later.press(enter, 'unranked · daily');
  });
});

test("on today's daily is the first attempt at it, ranked and good for the streak, and a rematch is neither", async () => {
  const theirs = playRandomly(startRecording(dailySetup(game2048, '2026-03-14')));
  const app = await card(theirs);
  expect(app.text()).toMatch(/today's daily/);
  expect(app.text()).not.toMatch(/unranks/);
  await app.press(enter, moves(0));
  await app.press(arrowsFor(theirs.log), 'Enter head to head');
  await app.press(enter, 'r rematch');
  await app.press('r', moves(0));
  const games = app.store.games.all();
  expect(games).toMatchObject([
    { ranked: false, daily: undefined },
    { ranked: true, daily: '2026-03-14', isChallenge: true },
  ]);
  expect(streakOf(games, app.services.now())).toBe(1);
});

test.each([
  ['has no moves', deal, /has no moves/],
  ['is not finished', play(deal, 'U', 10, 'L'), /has not[^]*finished/],
  ['was played with help', play(deal, 'unrank', 'U', 10, 'LL'), /played with help/],
])('says of a game that it %s', async (_, theirs, warning) => {
  const app = await card(theirs);
  expect(app.text()).toMatch(warning);
  await app.press(enter, moves(0));
  await app.press(arrowsFor('ULL'), 'Enter head to head');
});

test('takes every code of version 1, and deals what that game was dealt', () => {
  const lines = readFileSync('test/fixtures/v1/games.jsonl', 'utf8').trim().split('\n');
  for (const theirs of lines.map((line) => parseCode(JSON.parse(line).code, games))) {
    expect(standingOf(against(theirs)).board).toEqual(standingOf(startRecording(theirs.setup)).board);
    expect(ghostOf(theirs).at(-1).progress).toBe(theirs.setup.game.progress.of(theirs.state));
  }
});

test.each([
  ['a result', rival],
  ['Scores', 'scores'],
])('c copies a challenge from %s', async (_, start) => {
  const app = await openApp(start, { store: storeWith(rival) });
  await app.press('c', 'Printed when you quit');
  expect(copiedBy(app).split('\n').at(-1)).toBe(`slidekick challenge ${formatCode(rival)}`);
});

test('"Copied" is said only when that is known, and until the next key', async () => {
  const app = await openApp(rival);
  app.screen.copy = async () => true;
  await app.press('c', 'Copied');
  await app.press(escapeNow, '[Q]uit');
  expect(app.text()).not.toContain('Copied');
});

const dailyOf = (seed, count) =>
  playRandomly(startRecording(dailySetup(game2048, '2026-03-14')), seed, count);

describe('a message', () => {
  test("has a daily's result, the streak, what Slidekick is, and the signed line", async () => {
    const mine = dailyOf('mine');
    const app = await openApp('daily', { store: storeWith(mine), settings: { name: 'Mary Ann' } });
    await app.press('c', 'Printed');
    expect(copiedBy(app).split('\n')).toEqual([
      expect.stringMatching(
        /^#Slidekick Daily 2048 2026-03-14: score [\d,]+ in \d+ moves, best tile \d+\. Streak: 1 day\.$/,
      ),
      '#Slidekick is 2048 and sliding puzzles in the terminal. Ask me for a copy, and play my deal:',
      `slidekick challenge ${formatCode(mine)} by:Mary_Ann`,
    ]);
    expect(friendsIn(copiedBy(app), [mine])).toEqual([{ recording: mine, name: 'Mary Ann' }]);
  });

  test.each(games)('about $id has no sign that a shell acts on, also in ASCII', async (game) => {
    const { services } = await openApp('about');
    const played = play(playRandomly(newGame({ game, rules: game.defaultRules }), 'a', 5), 'abandon');
    expect(messageFor(played, services, { name: 'Zoë 李', ascii: true })).toMatch(
      /^(#[\w ,.:-]+\n){2}[\w -]+ by:Zoe_?$/,
    );
  });

  test('gives the address of the repository', () => {
    expect(howToGet('git+https://example.org/a/b.git')).toBe('Get it at https://example.org/a/b and');
  });

  test.each([
    ['CODE by:Ann.', 'Ann'],
    ['`CODE` by:Ann$(reboot)', 'Ann'],
    ['CODE by:\x1b[2JAnn', undefined],
    ['CODE by:--An_endless_name_of_a_friend', 'An endless n'],
    ['CODE was sent by:Ann', undefined],
    ['CODE # 2.00 in Sprint 3x3', undefined],
  ])('%j is from %j', (text, name) => {
    expect(friendsIn(text.replace('CODE', formatCode(rival)), [rival])[0].name).toBe(name);
  });
});

describe('a line whose deal is finished', () => {
  test('opens the head-to-head at once, casts no doubt on a reply, and offers a rematch', async () => {
    const reply = parseCode(formatCode(play(against(rival), 'U', 500, 'LL')), games);
    const app = await openApp({ scene: 'challenge', rival: reply, name: 'Bo' }, { store: storeWith(rival) });
    expect(app.text()).toMatch(/Head to head[^]*Bo · ★ winner[^]*Bo wins: 2\.00 against 0\.50/);
    expect(app.text()).not.toMatch(/unranked|help/);
    await app.press('r', /Bo +━/);
    await app.press(arrowsFor('U'), moves(1));
    app.store.games.flush();
    expect(openStore(app.store.home).recordings()[0].setup.rivalName).toBe('Bo');
  });

  test('is set against the ranked attempt, and a rematch against the newest', async () => {
    const again = (ms) => play(startRecording({ ...deal.setup, fair: false }), 'UDU', ms, 'LL');
    const store = storeWith(rival, again(700));
    expect((await card(play(deal, 'U', 900, 'LL'), { store })).text()).toContain('2.00 against 0.90');
    expect((await card(again(900), { store })).text()).toContain('0.70 against 0.90');
  });

  test("says so if it is the player's own, and is played again with --new", async () => {
    const store = storeWith(rival);
    expect((await card(rival, { store })).text()).toContain('your own game');
    await (await openApp({ scene: 'challenge', rival, isNew: true }, { store })).see('Enter play');
  });

  test('is not one with the same seed and another board', async () => {
    const store = storeWith(play(newGame(sprint(3), 'a', '1 2 3/4 5 6/7 0 8'), 'L'));
    expect((await card(rival, { store })).text()).toContain('Enter play');
  });
});

test("a line for today's daily carries on the attempt that is under way, with its rank", async () => {
  const [begun, whole] = [dailyOf('mine', 5), dailyOf('mine')];
  const app = await card(dailyOf('theirs'), { store: storeWith(begun) });
  expect(app.text()).not.toContain('unranks');
  await app.press(enter, /Moves 5[^]*Rival/);
  await app.press(arrowsFor(whole.log.slice(begun.log.length)), 'Enter head to head');
  await app.press(enter, 'r rematch');
  expect(app.store.games.all()).toMatchObject([
    { ranked: true, daily: '2026-03-14', score: standingOf(whole).score },
  ]);
});

test('a chat is a table for each deal, which the player joins', async () => {
  const timed = (ms) => play(deal, 'U', ms, 'LL');
  const friends = [
    { recording: timed(3000), name: '李小龍李小龍李小龍' },
    { recording: timed(1000), name: 'Ann' },
    { recording: timed(1000), name: 'Bo' },
    { recording: play(deal, 'unrank', 'U', 4000, 'LL') },
    { recording: dailyOf('theirs'), name: 'Cy' },
  ];
  const app = await openApp({ scene: 'standings', friends, leftOut: 1 });
  expect(app.text()).toMatch(
    /1 Ann .*\n.*1 Bo .*\n.*3 李.*\n.*4 A friend .*with help.*\n.* You +not played yet.*\n.*Daily 2048 03-14.*\n.*1 Cy[^]*Left out: 1 line/,
  );
  await app.press(enter, 'Challenge from Ann');
  await app.press(enter + arrowsFor('U'), moves(1));
  app.clock.ms += 2000;
  await app.press(arrowsFor('LL'), 'Ann wins');
  await app.press(enter, /Head to head[^]*Esc back/);
  await app.press(escapeNow, /1 Bo .*\n.* 3 You +2\.00/);
  await app.press(`jjjj${enter}`, 'You win! 2.00 against 3.00');
});
