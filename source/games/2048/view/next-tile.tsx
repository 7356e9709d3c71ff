import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Board } from '../../../engine/board';
import type { Summary } from '../../../engine/scores';
import { useLook } from '../../../ui/look';
import { Bar, Chip, type Fact, Facts, Panel, panelInset, Stack, useWidth } from '../../../ui/panel';
import { swatchOf } from '../../../ui/theme';
import { formatCount } from '../../../ui/wording';
import { countOf, highestTile, sumOf } from '../tiles';

/** `best` is the best game with these rules, other than this one. */
type Props = Readonly<{ board: Board; score: number; best?: Summary; rows: number }>;

const bestRows = 4;
/** Smaller tiles come and go with every move. */
const mostLinks = 7;

/** What a casual player cares about: the way to the next tile, and their best. */
export function NextTile({ board, best, score, rows }: Props): ReactElement {
  const { isSpoken } = useLook();
  const width = useWidth() - panelInset;
  const highest = highestTile(board);
  if (isSpoken) return <Text>{`Next tile ${2 * highest}.`}</Text>;
  const showsBest = best !== undefined && rows >= bestRows + 6;
  const height = Math.min(rows - (showsBest ? bestRows : 0), 3 + 2 * mostLinks);
  const gap = Number(height - 3 === 2 * mostLinks);
  // The next tile takes one each of the highest and all below it.
  const chain = Array.from(
    { length: Math.min(height - 3, mostLinks, Math.log2(highest)) },
    (_, place) => highest >> place,
  );
  const lead = score - (best?.score ?? 0);
  const gapToBest: Fact = [lead > 0 ? 'Beaten by' : 'Points to go', formatCount(Math.abs(lead))];
  const share = Math.min(0.99, sumOf(board) / highest - 1);
  const wanted = chain.find((tile) => !board.cells.includes(tile));
  return (
    <>
      <Panel title={`On the way to ${2 * highest}`} height={height}>
        <Text>
          <Bar share={share} width={width - 4} />
          {`${Math.floor(100 * share)}%`.padStart(4)}
        </Text>
        <Stack marginTop={gap} rowGap={gap}>
          {chain.map((tile) => (
            <Link key={tile} tile={tile} count={countOf(board, tile)} isWanted={tile === wanted} />
          ))}
        </Stack>
      </Panel>
      {showsBest && (
        <Panel title="Your best game">
          <Facts facts={[['Highest tile', String(best.reached)], gapToBest]} />
        </Panel>
      )}
    </>
  );
}

type LinkProps = { tile: number; count: number; isWanted: boolean };

const Link = memo(function Link({ tile, count, isWanted }: LinkProps): ReactElement {
  const swatch = swatchOf(tile, useLook().theme);
  const width = useWidth();
  const note = [isWanted ? 'build this next' : '', 'on the board'].at(count) ?? 'a pair to join';
  return (
    <Text wrap="truncate">
      <Chip {...(count ? { swatch, bold: true } : { dimColor: true })}>{`${tile} `.padStart(7)}</Chip>
      <Text dimColor={!isWanted}>{note.padStart(width - 7)}</Text>
    </Text>
  );
});
