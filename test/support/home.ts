import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { games as allGames } from '../../source/games';
import { DataFolder } from '../../source/storage/data-folder';
import { GameStore } from '../../source/storage/game-store';

/** A data folder that lasts for one test. */
export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'slidekick-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

export function filesIn(home, subfolder) {
  const folder = join(home, subfolder);
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** As `cp -a FROM/. TO` does: files of the same name are overwritten. */
export function merge(from, to) {
  cpSync(from, to, { recursive: true, preserveTimestamps: true });
}

/** What one running copy of the game has of a data folder. */
export function openStore(home = newHome()) {
  const folder = new DataFolder(home);
  const games = new GameStore(folder, allGames);
  return {
    home,
    folder,
    games,
    notices: () => folder.notices.list().map(({ full }) => full),
    recordings: () => games.all().map((entry) => games.load(entry)),
    put(...recordings) {
      for (const recording of recordings) {
        const game = games.open(recording);
        game.save(recording);
        game.close();
      }
      games.flush();
    },
  };
}
