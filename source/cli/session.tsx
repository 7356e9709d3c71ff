import chalk from 'chalk';
import { render } from 'ink';
import { createCoach } from './coach/coach';
import { seedFrom } from '../engine/random';
import { findFolders } from '../storage/folders';
import { currentMoment } from '../storage/saved-game';
import { readSettings, writeSettings } from '../storage/settings';
import { colourDepthOf, needsAscii, wantsScreenReader } from '../terminal/abilities';
import { type Ending, onForcedEnding } from '../terminal/endings';
import { Screen } from '../terminal/screen';
import { App } from '../app/app';
import { Farewell } from '../app/farewell';
import type { Route } from '../ui/routes';
import type { Services } from '../ui/services';
import type { Flags } from './flags/definitions';
import { freshSeedText } from './fresh-seed';
import { setHeapTight } from './heap';
import { describeFault, print, setUpOutput, warn } from './output';
import { folder, games } from './player-data';

/** Shows the app until it ends, whichever way that happens, and then ends the process. */
export function runSession(flags: Flags, route: Route): void {
  const isSpoken = flags['screen-reader'] ?? wantsScreenReader(process.env);
  const saved = readSettings(folder);
  const settings = {
    ...saved,
    theme: flags.theme ?? saved.theme,
    graphics: flags['graphics-mode'] ?? saved.graphics,
    ascii: flags.ascii ?? (saved.ascii || needsAscii(process.env)),
  };
  const screen = new Screen(isSpoken);
  const services: Services = {
    terminal: screen,
    depth: colourDepthOf(process.env),
    isSpoken,
    isDebug: flags.debug ?? false,
    games,
    notices: folder.notices,
    saveSettings: (change) => writeSettings(folder, change),
    exportCode: (name, code) => folder.exportText(name, code),
    askCoach: createCoach(findFolders().cache, () => setHeapTight(false)),
    farewell: new Farewell(),
    clock: () => performance.now(),
    now: currentMoment,
    freshSeed: () => seedFrom(freshSeedText()),
  };

  let isEnding = false;
  const end = ({ exitCode, error }: Ending): void => {
    if (isEnding) return;
    isEnding = true;
    games.flush();
    screen.close();
    // Unmounting lets the scene put its game away.
    app.unmount();
    games.tidy();
    if (error !== undefined) warn(describeFault(error, services.isDebug));
    setUpOutput({ ascii: screen.isAscii });
    const exit = (): never => process.exit(exitCode);
    print(services.farewell.text(games, currentMoment())).then(exit, exit);
  };

  // The theme has already chosen colours that the terminal can show, and chalk must not round them again.
  chalk.level = 3;
  onForcedEnding(end);
  screen.setAscii(settings.ascii);
  screen.open();
  // Ink forgets a crash that comes before anyone waits for the exit, so the app is put in last.
  const app = render(null, {
    stdout: screen.frames,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: isSpoken,
  });
  app.waitUntilExit().then(
    () => end({ exitCode: 0 }),
    (error: unknown) => end({ exitCode: 1, error }),
  );
  setHeapTight(true);
  app.rerender(<App services={services} settings={settings} route={route} />);
}
