import { App } from '../app/app';
import { loadLibrary, visit } from '../app/navigation';
import { seedFrom } from '../engine/random';
import { games } from '../games';
import { uniqueName } from '../storage/files';
import { currentMoment } from '../storage/save';
import { readSettings } from '../storage/settings';
import { breaksBlockFont, colourDepthOf, needsAscii, wantsScreenReader } from '../terminal/abilities';
import { type Ending, onForcedEnding, Screen } from '../terminal/screen';
import { Farewell } from '../ui/farewell';
import { messageFor } from '../ui/share';
import type { Destination, Services } from '../ui/stage';
import { CoachThread } from './coach-thread';
import type { Flags } from './flags';
import { describeFault, print, setUpOutput, warn } from './output';
import { folder, store } from './player-data';

/** Shows the app until it ends, whichever way that happens, and then ends the process. */
export async function runSession(flags: Flags, destination: Destination): Promise<void> {
  const isSpoken = flags['screen-reader'] ?? wantsScreenReader(process.env);
  const saved = readSettings(folder, breaksBlockFont(process.env) ? { digits: 'plain' } : {});
  const settings = {
    ...saved,
    theme: flags.theme ?? saved.theme,
    graphics: flags['graphics-mode'] ?? saved.graphics,
    ascii: flags.ascii ?? (saved.ascii || needsAscii(process.env)),
  };
  const library = await loadLibrary(games);
  const screen = new Screen(process, isSpoken);
  // A long review must not keep a tip waiting.
  const [coach, reviewer] = [new CoachThread(), new CoachThread()];
  const services: Services = {
    terminal: screen,
    depth: colourDepthOf(process.env, flags.theme !== undefined),
    isSpoken,
    isDebug: flags.debug ?? false,
    folder,
    store,
    askCoach: (variant, name, ...rest) => (name === 'review' ? reviewer : coach).ask(variant, name, ...rest),
    farewell: new Farewell(),
    clock: () => performance.now(),
    now: currentMoment,
    freshSeed: () => seedFrom(uniqueName()),
  };
  const first = visit(destination, services, library, !isSpoken && settings.graphics !== 'off');

  let isEnding = false;
  const end = ({ exitCode, error }: Ending): void => {
    if (isEnding) return;
    isEnding = true;
    store.flush();
    screen.close();
    // Unmounting lets the scene put its game away.
    app.unmount();
    store.tidy();
    if (error !== undefined) warn(describeFault(error, services.isDebug));
    setUpOutput({ ascii: screen.isAscii });
    const unsaved = store.unsaved();
    for (const game of unsaved) services.farewell.unsaved(game);
    const exit = (): never => process.exit(exitCode || Number(unsaved.length > 0));
    const share = (id: string): string | undefined => {
      const entry = store.highlights().find((each) => each.id === id);
      return entry && messageFor(entry, services, { ...readSettings(folder), ascii: screen.isAscii });
    };
    print(services.farewell.text(share)).then(exit, exit);
  };

  onForcedEnding(end);
  screen.setAscii(settings.ascii);
  const app = screen.mount(<App {...{ services, library, settings, first }} />, end);
}
