import { version } from '../../package.json';
import { InputError } from '../engine/input-error';
import { parseCommandLine } from './parse';
import { UsageError } from './flags';
import { helpFor } from './help';
import { describeFault, print, setUpOutput, warn } from './output';

export async function main(argv: readonly string[]): Promise<void> {
  const fail = (error: unknown): void => {
    const isExpected = error instanceof UsageError || error instanceof InputError;
    warn(isExpected ? error.message : describeFault(error, argv.includes('--debug')));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  };
  // A screen adds a listener of its own, as it has a game to save and a terminal to give back first.
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') > 1) return;
    fail(error);
    process.exit();
  });

  try {
    const { name, command, ...invocation } = await parseCommandLine(argv);
    setUpOutput(invocation.flags);
    if (invocation.flags.help) await print(helpFor(name, command));
    else if (invocation.flags.version) await print(version);
    else await command.run(invocation);
  } catch (error) {
    fail(error);
  }
}
