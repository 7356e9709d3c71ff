import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { record, type Recording } from '../engine/recording';
import { summarize } from '../engine/scores/summary';
import { archivedGames, archivedHighlights } from './archive';
import { Autosave } from './autosave';
import type { DataFolder } from './data-folder';
import { ifPossible } from './file-errors';
import { GameFile, type Loaded, shelveIfFinished } from './game-file';
import { type Entry, idsOn, newestFirst, readGame } from './saved-game';
import { temporaryEnding } from './write-atomically';

/** After this long, what a killed process left behind is surely nobody's any more. */
const staleMs = 86_400_000;

type Study = 'review' | 'branch';

/** All the player's games. Lists are newest first, and include what could not be written yet. */
export class GameStore {
  readonly #autosave: Autosave;

  constructor(private readonly folder: DataFolder) {
    this.#autosave = new Autosave(folder);
  }

  all(): Entry[] {
    return this.#withOpen(archivedGames(this.folder));
  }

  /** Enough to know the bests, the averages and the last game, however many there are. */
  highlights(): Entry[] {
    return this.#withOpen(archivedHighlights(this.folder));
  }

  unfinished(): Entry[] {
    return this.#withOpen([]).filter(({ status }) => status === 'playing');
  }

  /** Debug mode would unrank a game, so it leaves the ranked ones alone. */
  resumable(isDebug: boolean): Entry[] {
    return this.unfinished().filter(({ ranked }) => !(ranked && isDebug));
  }

  /** Gives nothing when the file has gone or is damaged. */
  load({ id, status }: Entry): Loaded | undefined {
    const saved =
      this.#waiting(id)?.unwritten ??
      (status === 'playing' ? undefined : readGame(this.folder, 'finished', id)) ??
      readGame(this.folder, 'open', id);
    return saved && { id, recording: saved.recording };
  }

  /** The file for a new game, or for one that is resumed. Nothing is written before `save`. */
  fileFor(origin?: Loaded): GameFile {
    return (origin && this.#waiting(origin.id)) ?? new GameFile(this.folder, origin);
  }

  save(file: GameFile, recording: Recording): void {
    file.update(recording);
    this.#autosave.add(file);
  }

  leave(file: GameFile): void {
    file.leave();
    this.#autosave.add(file);
    this.flush();
  }

  flush(): void {
    this.#autosave.flush();
  }

  /** The ranked games in play that studying this unfinished one would give away: those with the same deal. */
  rankedTwinsOf(studied: Recording, study: Study): Loaded[] {
    const { status, moves } = summarize(studied);
    const tellsAnything = status === 'playing' && (study === 'branch' || moves > 0);
    return (tellsAnything ? this.unfinished() : [])
      .flatMap((entry) => (entry.ranked && this.load(entry)) || [])
      .filter(({ recording }) => String(recording.setup.seed) === String(studied.setup.seed));
  }

  /** Tells whether there were any. */
  unrankTwinsOf(studied: Recording, study: Study): boolean {
    const twins = this.rankedTwinsOf(studied, study);
    for (const twin of twins) this.save(this.fileFor(twin), record(twin.recording, { type: 'unrank' }));
    this.flush();
    return twins.length > 0;
  }

  /** Clears up after processes that were killed. */
  tidy(): void {
    const isStale = (time: number): boolean => Date.now() - time > staleMs;
    for (const { id, status, time } of this.#withOpen([])) {
      if (status !== 'playing' && isStale(time)) shelveIfFinished(this.folder, id);
    }
    for (const name of this.folder.list('open').filter((name) => name.endsWith(temporaryEnding))) {
      const path = this.folder.pathOf(join('open', name));
      ifPossible(() => isStale(statSync(path).mtimeMs) && rmSync(path));
    }
  }

  #waiting(id: string): GameFile | undefined {
    return [...this.#autosave.waiting].find((file) => file.id === id);
  }

  #withOpen(archived: readonly Entry[]): Entry[] {
    const waiting = [...this.#autosave.waiting].filter((file) => file.unwritten);
    const outdated = new Set(waiting.flatMap((file) => [file.id, file.replaces]));
    const open = [
      ...waiting.map(({ id, unwritten }) => ({ id, saved: unwritten })),
      ...idsOn(this.folder, 'open')
        .filter((id) => !outdated.has(id))
        .map((id) => ({ id, saved: readGame(this.folder, 'open', id) })),
    ];
    return [...open.flatMap(({ id, saved }) => (saved ? [{ ...saved.summary, id }] : [])), ...archived].sort(
      newestFirst,
    );
  }
}
