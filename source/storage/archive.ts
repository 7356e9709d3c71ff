import { statSync } from 'node:fs';
import { highlightsOf } from '../engine/scores/bests';
import type { DataFolder } from './data-folder';
import { ifPossible } from './file-errors';
import { type Entry, idsOn, newestFirst, readGame } from './saved-game';

// Two caches spare us from reading every finished game. Both can be rebuilt from the games at any time.
const indexFile = 'index.json';
const highlightsFile = 'highlights.json';

type Highlights = { readonly stamp: number; readonly entries: readonly Entry[] };

/** Changes whenever a file enters or leaves the shelf. */
function stampOf(folder: DataFolder): number | undefined {
  return ifPossible(() => statSync(folder.pathOf('finished')).mtimeMs);
}

/** Every finished game, newest first. Reads only the files that the index has not met, and updates the caches. */
export function archivedGames(folder: DataFolder): Entry[] {
  const stamp = stampOf(folder);
  if (stamp === undefined) return [];
  const indexed = (folder.readSealed(indexFile) ?? []) as Entry[];
  const known = new Map(indexed.map((entry) => [entry.id, entry]));
  const entries = idsOn(folder, 'finished')
    .flatMap((id) => {
      const summary = known.get(id) ?? readGame(folder, 'finished', id)?.summary;
      return summary ? [{ ...summary, id }] : [];
    })
    .sort(newestFirst);

  const isIndexTrue = entries.length === indexed.length && entries.every(({ id }) => known.has(id));
  ifPossible(() => {
    if (!isIndexTrue) folder.writeSealed(indexFile, entries);
    if (!isIndexTrue || readHighlights(folder)?.stamp !== stamp) {
      folder.writeSealed(highlightsFile, { stamp, entries: highlightsOf(entries) } satisfies Highlights);
    }
  });
  return entries;
}

/** The finished games that matter to a game in play, at a cost that does not grow with their number. */
export function archivedHighlights(folder: DataFolder): readonly Entry[] {
  const cached = readHighlights(folder);
  return cached && cached.stamp === stampOf(folder) ? cached.entries : highlightsOf(archivedGames(folder));
}

function readHighlights(folder: DataFolder): Highlights | undefined {
  return folder.readSealed(highlightsFile) as Highlights | undefined;
}
