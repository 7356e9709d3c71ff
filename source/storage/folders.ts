import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export function findFolders(): { data: string; cache: string } {
  const home = process.env.SLIDEKICK_HOME;
  return home
    ? { data: resolve(home), cache: join(resolve(home), 'cache') }
    : envPaths('slidekick', { suffix: '' });
}
