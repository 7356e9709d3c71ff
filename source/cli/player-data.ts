import { DataFolder } from '../storage/data-folder';
import { findFolders } from '../storage/folders';
import { GameStore } from '../storage/game-store';
import { warn } from './output';

export const folder = new DataFolder(findFolders().data);
export const games = new GameStore(folder);

// On the way out, so that they stay in view when a screen has closed.
process.on('exit', () => {
  for (const { full } of folder.notices.list()) warn(full);
});
