import { games } from '../games';
import { DataFolder, findFolders } from '../storage/data-folder';
import { GameStore } from '../storage/game-store';
import { warn } from './output';

const folders = findFolders();
export const folder = new DataFolder(folders.data, folders.cache);
export const store = new GameStore(folder, games);

// On the way out, so that they stay in view when a screen has closed.
process.on('exit', () => {
  for (const { full } of folder.notices.list()) warn(full);
});
