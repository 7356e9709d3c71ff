import { rules2048 } from '../../source/games/2048/rules';
import { playMoves } from '../../source/engine/recording';
import { players, playTurns } from '../games/2048/coach/players';
import { classic, newGame, playRandomly } from '../support/games';
import { arrowsFor } from '../support/keys';
import { emptyNode, homeWith, median, probe, report, slidekick, startTimes } from './probe';

const presses = 60;

export async function benchFeel() {
  const [node, game] = await startTimes([
    { command: emptyNode },
    { command: slidekick('2048'), home: homeWith() },
  ]);
  report(
    'Start to playable board',
    `${game.toFixed(0)} ms, ${(game / node).toFixed(1)} × an empty Node process`,
  );

  await pressKeys('Keys', '2048 --seed bench');
  await pressKeys('Keys, -g off', '2048 --seed bench -g off');
  // Few 4×4 games last this long, and only the coach's own moves keep one going.
  const seed = 'bench/125';
  const moves = playTurns(players.coach, seed, 20_000 + presses).map(({ played }) => played);
  if (moves.length < 20_000 + presses)
    throw new Error(`The coach now loses ${seed} early. Find another seed.`);
  const late = playMoves(newGame(classic, seed), moves.slice(0, 20_000));
  await pressKeys('Keys at move 20,000', '2048 --mode classic', homeWith(late), moves.slice(20_000));
  const long = playRandomly(newGame(rules2048('classic', 8)), 'bench', 20_000);
  await pressKeys('Keys on 8×8', '2048 --size 8 --seed bench --moves ' + 'LDRU'.repeat(100));
  await pressKeys('Keys on 8×8 at move 20,000', '2048 --mode classic --size 8', homeWith(long));

  for (const args of ['2048 --seed bench', 'sprint --seed bench']) {
    const session = probe(slidekick(args));
    await session.until('Moves');
    await session.settle(300);
    session.type('t');
    report(`First tip after install, ${args.split(' ')[0]}`, `${(await session.until('Tip')).toFixed(0)} ms`);
    await session.close();
  }
}

async function pressKeys(name, args, home?, moves = [...'LDRU']) {
  const session = probe(slidekick(args), home);
  await session.until('Score');
  await session.settle(300);
  const [delays, sizes] = [[], []];
  for (let key = 0; key < presses; key++) {
    session.type(arrowsFor(moves[key % moves.length]));
    const ms = await session.until('\x1b', 300);
    if (ms === undefined) continue;
    delays.push(ms);
    sizes.push(await session.settle(170));
  }
  session.type('');
  const idle = await session.settle(1000);
  const bytes = Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length);
  report(
    name,
    `median ${median(delays).toFixed(1)} ms, worst ${Math.max(...delays).toFixed(1)} ms, ${bytes} bytes a move, ${idle} when idle`,
  );
  await session.close();
}
