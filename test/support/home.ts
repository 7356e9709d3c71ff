import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DataFolder } from '../../source/storage/data-folder';
import { GameStore } from '../../source/storage/game-store';

/** A data folder that lasts for one test. */
export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'slidekick-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

/** What one running copy of the game has of a data folder. */
export function openStore(home = newHome()) {
  const folder = new DataFolder(home);
  const games = new GameStore(folder);
  return {
    home,
    folder,
    games,
    notices: () => folder.notices.list().map(({ full }) => full),
    recordings: () => games.all().map((entry) => games.load(entry).recording),
    put(...recordings) {
      for (const recording of recordings) {
        const file = games.fileFor();
        games.save(file, recording);
        games.leave(file);
      }
    },
  };
}
