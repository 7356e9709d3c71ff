import { type Board, placeOf } from '../../../../engine/board';
import { countOf } from '../../tiles';
import { exponentOf } from '../board-store';
import { a, chanceOf, nameOf, pairOf, the, type Aspect } from './contrast';
import { cornersOf, edgesOf, isLocked, type Outcome, type Survey } from './outcome';

// Reasons about where the tiles lie.

/** Smaller tiles come and go too quickly for their place to matter. */
const leastBigTile = 16;

/** Where a move joins the highest tile, that is the news, and not where it lies. */
function keepHighest(good: Outcome, bad: Outcome): boolean {
  const tile = good.before.highest;
  return tile >= leastBigTile && good.after.highest === tile && bad.after.highest === tile;
}

const corner: Aspect = (good, bad) => {
  if (!keepHighest(good, bad) || !good.after.isCornered || bad.after.isCornered) return [];
  const { before } = good;
  const tile = before.highest;
  const stays = cornersOf(before).some(
    (cell) => before.cells[cell] === tile && good.after.cells[cell] === tile,
  );
  const lastingHarm = before.isCornered ? `pulls the ${tile} out of its corner` : undefined;
  return {
    habit: 'corner',
    weight: (lastingHarm ? 3 : 2) * exponentOf(tile),
    praise: stays ? `keeps the ${tile} in its corner` : `puts ${the(before, tile)} in a corner`,
    blame: lastingHarm ?? `leaves ${the(before, tile)} out of the corner; ${nameOf(good)} puts it there`,
    lastingHarm,
  };
};

const forced: Aspect = (good, bad) => {
  const gain = bad.forcedOut - good.forcedOut;
  if (!keepHighest(good, bad) || !good.after.isCornered || gain < 0.05) return [];
  const tile = good.before.highest;
  return {
    habit: 'full-row',
    weight: 4 * exponentOf(tile) * gain,
    praise: `is less likely than ${nameOf(bad)} to force the ${tile} out of its corner`,
    blame: `leaves ${chanceOf(bad.forcedOut)} that the ${tile} must leave its corner next`,
  };
};

const middle: Aspect = (good, bad) => {
  const tile = good.before.highest;
  const edge = good.after.home;
  if (!keepHighest(good, bad) || !edge || bad.after.home) return [];
  const name = the(good.before, tile);
  const wasOnEdge = edge.cells.some((cell) => good.before.cells[cell] === tile);
  return {
    habit: 'corner',
    weight: (good.before.home ? 2.2 : 1.9) * exponentOf(tile),
    praise: wasOnEdge ? `keeps ${name} on the ${edge.name}` : `brings ${name} to the ${edge.name}`,
    blame: good.before.home
      ? `pulls ${name} into the middle of the board`
      : `leaves ${name} in the middle; ${nameOf(good)} takes it to an edge`,
  };
};

const pull: Aspect = (good, bad) => {
  const { before } = good;
  // With the highest tile in the middle, any edge is a place to build.
  const { home } = before;
  const edge = home ?? edgesOf(before).find(({ away }) => away === bad.move);
  if (edge?.away !== bad.move || (home && good.after.home?.name !== home.name)) return [];
  const pulled = bad.slides.filter(({ from, to }) => from !== to && edge.cells.includes(from));
  const tile = Math.max(...pulled.map(({ value }) => value));
  if (tile < Math.max(leastBigTile, before.highest / 8)) return [];
  const holdsTile = ({ after }: Outcome): boolean => edge.cells.some((cell) => after.cells[cell] === tile);
  if (!holdsTile(good) || holdsTile(bad)) return [];
  const lastingHarm = `pulls the ${tile} off the ${edge.name}`;
  return {
    habit: 'corner',
    weight: (home ? 2 : 0.6) * exponentOf(tile),
    praise: `keeps the ${tile} on the ${edge.name}`,
    blame: `${lastingHarm}, letting a new tile behind it`,
    lastingHarm: home && 4 * tile >= before.highest ? lastingHarm : undefined,
  };
};

const fullRow: Aspect = (good, bad) => {
  const edge = good.after.home;
  const tile = good.after.highest;
  if (!edge || tile < leastBigTile || !good.after.isCornered || !isLocked(good.after, edge)) return [];
  const hasGap = ({ cells }: Board): boolean => edge.cells.some((cell) => cells[cell] === 0);
  if (!hasGap(bad.after) || bad.after.home?.name !== edge.name) return [];
  return {
    habit: 'full-row',
    weight: 0.8 * exponentOf(tile),
    praise: `${hasGap(good.before) ? `fills the ${edge.name}` : `keeps the ${edge.name} full`}, so that it cannot slip`,
    blame: `leaves a gap in the ${edge.name}, so that it can slip`,
  };
};

const wedge: Aspect = (good, bad) =>
  bad.after.wedges
    .filter(({ lower }) => lower >= leastBigTile && !good.after.wedges.some((other) => other.lower >= lower))
    .map(({ tile, lower, higher }) => {
      const between = `between ${lower === higher ? pairOf(bad.after, lower) : `${the(bad.after, lower)} and ${the(bad.after, higher)}`}`;
      const isOld = bad.before.wedges.some(
        (other) => other.tile === tile && other.lower === lower && other.higher === higher,
      );
      return {
        habit: 'order',
        weight: (isOld ? 1.5 : 2.4) * exponentOf(lower) - exponentOf(tile),
        praise: `avoids having ${a(tile)} trapped ${between}`,
        blame: isOld ? `leaves ${a(tile)} trapped ${between}` : `traps ${a(tile)} ${between}`,
      };
    });

const pocket: Aspect = (good, bad) => {
  if (good.after.hasPocket || !bad.after.hasPocket) return [];
  return {
    habit: 'order',
    weight: 12 / bad.after.free,
    praise: 'leaves no gap where a new tile would be boxed in',
    blame: 'leaves a gap where a new tile would be boxed in by bigger ones',
  };
};

const staircase: Aspect = (good, bad) => {
  const isIntact = (tile: number): boolean =>
    [good.after, bad.after].every((board) => countOf(board, tile) === countOf(bad.before, tile));
  return good.after.steps
    .filter((tile) => tile >= 8 && !bad.after.steps.includes(tile) && isIntact(tile) && isIntact(2 * tile))
    .map((tile) => {
      const [lower, higher] = [tile, 2 * tile].map((value) => the(bad.before, value));
      const isNew = !bad.before.steps.includes(tile);
      return {
        habit: 'order',
        weight: (isNew ? 1.3 : 1.7) * exponentOf(tile),
        praise: `${isNew ? 'brings' : 'keeps'} ${lower} next to ${higher}`,
        blame: isNew
          ? `does not bring ${lower} next to ${higher}, as ${nameOf(good)} does`
          : `takes ${lower} away from ${higher}`,
      };
    });
};

/** The small tiles of the home edge that have a big one in front of them, each with that one. */
function shutIn({ home, cells, columns }: Survey): [small: number, big: number][] {
  const step = home ? { D: columns, U: -columns, R: 1, L: -1 }[home.away] : 0;
  return (home?.cells ?? [])
    .map((cell): [number, number] => [cells[cell], cells[cell + step]])
    .filter(([small, big]) => small > 0 && big >= 16 * small);
}

const cover: Aspect = (good, bad) =>
  shutIn(bad.after)
    .filter(
      ([, big]) =>
        good.after.home?.name === bad.after.home?.name &&
        shutIn(good.after).every(([, other]) => other < big),
    )
    .map(([small, big]) => ({
      habit: 'order',
      weight: 0.7 * exponentOf(big),
      praise: `keeps ${the(good.after, small)} from being shut in behind ${the(bad.after, big)}`,
      blame: `shuts ${a(small)} in behind ${the(bad.after, big)}, where it is hard to join`,
    }));

/** From a tile that is the only one of its value to the nearest of this other value, in cells. */
function distanceOn(board: Board, tile: number, other: number): number {
  const from = placeOf(board.cells.indexOf(tile), board);
  const distanceTo = (cell: number): number => {
    const { row, column } = placeOf(cell, board);
    return Math.abs(row - from.row) + Math.abs(column - from.column);
  };
  return Math.min(...board.cells.map((value, cell) => (value === other ? distanceTo(cell) : Infinity)));
}

const distance: Aspect = (good, bad) =>
  good.after.cells
    .filter((tile) => tile >= leastBigTile && tile < good.after.highest)
    .filter((tile) => countOf(good.after, tile) === 1 && countOf(bad.after, tile) === 1)
    .flatMap((tile) => {
      const next = Math.min(...good.after.cells.filter((other) => other > tile));
      const gain = distanceOn(bad.after, tile, next) - distanceOn(good.after, tile, next);
      if (gain <= 0 || gain === Infinity) return [];
      return {
        habit: 'order',
        weight: 0.5 * exponentOf(tile),
        praise: `leaves the ${tile} nearer to ${the(good.after, next)} than ${nameOf(bad)} does`,
        blame: `leaves the ${tile} too far from ${the(bad.after, next)}; ${nameOf(good)} has it nearer`,
      };
    });

export const placing = [corner, forced, middle, pull, fullRow, wedge, pocket, cover, staircase, distance];
