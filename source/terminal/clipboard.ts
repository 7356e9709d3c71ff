import { writeText } from 'tinyclip';
import { isDumb, isGnuScreen, runTmux } from './abilities';

/** Says whether the text is known to be on the clipboard. A terminal can only be asked (OSC 52), and gives no answer. */
export async function copyText(
  text: string,
  env: NodeJS.ProcessEnv,
  write: (output: string) => void,
): Promise<boolean> {
  // Over ssh the system's clipboard is not the player's.
  const isLocal = !env.SSH_TTY && !env.SSH_CONNECTION;
  if (isLocal && (await Promise.allSettled([writeText(text)]))[0].status === 'fulfilled') return true;
  const request = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  // tmux ignores a program's request, but makes its own.
  if (env.TMUX) runTmux(['load-buffer', '-w', '-'], text);
  // GNU screen hands on short pieces, and would print the rest of a long one.
  else if (isGnuScreen(env)) write(request.replace(/.{1,200}/g, '\x1bP$&\x1b\\'));
  else if (!isDumb(env)) write(request);
  return false;
}
