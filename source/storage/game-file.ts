import type { Recording } from '../engine/recording';
import { summarize } from '../engine/scores/summary';
import { archivedGames } from './archive';
import type { DataFolder } from './data-folder';
import { ifPossible } from './file-errors';
import { currentMoment, fileName, newId, placeOf, readGame, type SavedGame } from './saved-game';

/** A game as it was found on disk. */
export type Loaded = { readonly id: string; readonly recording: Recording };

/**
 * The file of a game in play. It has a name that no other process writes to, so no locks are needed:
 * a resumed game's file is taken over by renaming it, and whoever comes second starts a file of their own.
 */
export class GameFile {
  id = newId();
  /** The newest state, until it is on disk. */
  unwritten?: SavedGame;
  #origin?: Loaded;
  #isLeft = false;

  constructor(
    private readonly folder: DataFolder,
    origin?: Loaded,
  ) {
    this.#origin = origin;
  }

  /** The id of the file that this one is still to replace. */
  get replaces(): string | undefined {
    return this.#origin?.id;
  }

  update(recording: Recording): void {
    this.unwritten = { summary: { ...summarize(recording), ...currentMoment() }, recording };
    this.#isLeft = false;
  }

  /** Until the player leaves a finished game, undo can bring it back to life. */
  leave(): void {
    this.#isLeft = true;
  }

  /** Throws when the disk refuses, and can be called again. */
  write(): void {
    if (this.unwritten) {
      if (this.#origin) this.#takeOver(this.#origin);
      this.folder.writeSealed(placeOf('open', this.id), this.unwritten);
      this.unwritten = undefined;
    }
    if (this.#isLeft) shelveIfFinished(this.folder, this.id);
  }

  #takeOver(origin: Loaded): void {
    const holdsOrigin = (id: string): boolean =>
      readGame(this.folder, 'open', id)?.recording.log === origin.recording.log;
    if (holdsOrigin(origin.id)) {
      try {
        this.folder.move(placeOf('open', origin.id), 'open', fileName(this.id));
      } catch (error) {
        if (holdsOrigin(origin.id)) throw error;
      }
      // Another copy may have saved between the look and the rename. Its progress then stays where it is.
      if (!holdsOrigin(this.id)) this.id = newId();
    }
    this.#origin = undefined;
  }
}

export function shelveIfFinished(folder: DataFolder, id: string): void {
  const status = readGame(folder, 'open', id)?.summary.status;
  if (status === undefined || status === 'playing') return;
  ifPossible(() => folder.move(placeOf('open', id), 'finished', fileName(id)));
  // Updating the caches now keeps the next start quick.
  archivedGames(folder);
}
