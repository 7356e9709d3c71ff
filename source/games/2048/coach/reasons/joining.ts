import { countOf } from '../../tiles';
import { exponentOf } from '../board-store';
import { a, chanceOf, countWord, describeRisk, nameOf, pairOf, pairs, type Aspect } from './contrast';
import type { Outcome } from './outcome';

// Reasons about joining tiles, and about the room that this makes.

const deadEnd: Aspect = (good, bad) =>
  bad.stuck.slice(0, good.stuck.length).flatMap((chance, index) => {
    const moves = index + 1;
    const gain = chance - good.stuck[index];
    if (moves === 1 || gain < 0.03) return [];
    return {
      habit: 'way-out',
      weight: (70 * gain) / moves,
      praise:
        good.stuck[index] === 0
          ? `avoids the dead end that ${nameOf(bad)} risks within ${moves} moves`
          : `is less likely than ${nameOf(bad)} to get you stuck within ${moves} moves`,
      blame: describeRisk(chance, moves),
    };
  });

const join: Aspect = (good, bad) =>
  [...new Set(good.joined)]
    .filter((tile) => !bad.joined.includes(tile))
    .map((tile) => {
      const pair = pairOf(good.before, tile);
      // A pair that is still lined up has only been put off.
      const canWait = bad.after.linedUp.flat().includes(tile);
      return {
        habit: 'pairs',
        weight: exponentOf(tile) * (canWait ? 1 : 3),
        praise: `joins ${pair}`,
        blame: canWait ? `puts off joining ${pair}` : `splits up ${pair}, which ${nameOf(good)} joins`,
      };
    });

const lineUp: Aspect = (good, bad) =>
  [...new Set(good.after.linedUp.flat())]
    .filter((tile) => !bad.joined.includes(tile) && !bad.after.linedUp.flat().includes(tile))
    .map((tile) => {
      const pair = pairOf(good.after, tile);
      const isNew = !good.before.linedUp.flat().includes(tile);
      const hasBoth = countOf(bad.after, tile) >= 2 && countOf(bad.after, tile) === countOf(good.after, tile);
      return {
        habit: 'pairs',
        weight: 2.4 * exponentOf(tile),
        praise: isNew ? `lines up ${pair} to join next` : `keeps ${pair} lined up`,
        blame: !hasBoth
          ? `does not line up two ${tile}s, as ${nameOf(good)} does`
          : isNew
            ? `leaves ${pair} apart; ${nameOf(good)} lines them up`
            : `splits up ${pair}`,
      };
    });

const chain: Aspect = (good, bad) => {
  const [first] = good.chain;
  const made = first * 2 ** good.chain.length;
  // A move that joins the first pair now is a step further along the same chain.
  const headStart = Number(bad.joined.includes(first) && !good.joined.includes(first));
  const gain = good.chain.length - bad.chain.length - headStart;
  if (good.chain.length < 2 || gain <= 0 || bad.chain.includes(made / 2)) return [];
  const span = `from two ${first}s to ${a(made)}`;
  return {
    habit: 'pairs',
    weight: 3.5 * gain + 1,
    praise: `sets up a chain of joins, ${span}`,
    blame: `misses a chain ${span}, which ${nameOf(good)} sets up`,
  };
};

const room: Aspect = (good, bad) => {
  const [joins, fewer] = [good.joined.length, bad.joined.length];
  if (joins <= fewer) return [];
  // Pairs that the worse move leaves ready still make room, a move later.
  const gain = joins - fewer - 0.6 * Math.max(0, readyPairs(bad) - readyPairs(good));
  return {
    habit: 'room',
    weight: worthOfCell(bad) * gain,
    praise: `makes room by joining ${joins === 1 ? pairOf(good.before, good.joined[0]) : pairs(joins)}`,
    blame: `joins ${fewer === 0 ? 'nothing' : `only ${pairs(fewer)}`}; ${nameOf(good)} makes room by joining ${pairs(joins)}`,
  };
};

const nextMove: Aspect = (good, bad) => {
  const [ready, fewer] = [readyPairs(good), readyPairs(bad)];
  if (ready <= fewer) return [];
  const gain = ready - fewer - Math.max(0, bad.joined.length - good.joined.length);
  return {
    habit: fewer === 0 ? 'way-out' : 'room',
    // The last pair is worth keeping even at the price of a join.
    weight: 0.8 * worthOfCell(bad) * (fewer === 0 ? Math.max(gain, 0.8) : gain),
    praise: `leaves ${pairs(ready)} ready to join next`,
    blame: `leaves ${fewer === 0 ? 'no pair' : `only ${pairs(fewer)}`} ready to join; ${nameOf(good)} leaves ${countWord(ready)}`,
  };
};

const newTile: Aspect = (good, bad) => {
  const gain = good.match - bad.match;
  if (gain < 0.2) return [];
  return {
    habit: 'way-out',
    weight: (gain * 24) / (bad.after.free + 1),
    praise: `gives the new tile ${chanceOf(good.match)} to land by an equal one`,
    blame:
      bad.match === 0
        ? 'leaves the new tile no cell beside an equal one'
        : `gives the new tile only ${chanceOf(bad.match)} to land by an equal one`,
  };
};

function readyPairs({ after }: Outcome): number {
  return Math.max(...after.linedUp.map(({ length }) => length));
}

function worthOfCell({ after }: Outcome): number {
  return Math.max(0, 30 / (after.free + 1) - 2);
}

export const joining = [deadEnd, join, lineUp, chain, room, nextMove, newTile];
