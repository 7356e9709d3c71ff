// What a terminal can do, judged from the environment, and in tmux by asking tmux. Asking the terminal itself would
// hold up the start.

import { spawnSync } from 'node:child_process';

/** `linux` is the Linux console: 16 colours, of which only the eight dark ones can be backgrounds. */
export type ColourDepth = 'true' | '256' | '16' | 'linux' | 'none';

type Environment = NodeJS.ProcessEnv;

const depths: readonly ColourDepth[] = ['none', 'linux', '16', '256', 'true'];

/** Terminals that always have true colour. Over ssh, their TERM is all that arrives. */
const trueColourTerms =
  /^(alacritty|foot|wezterm|contour|rio|(xterm-)?(kitty|ghostty))\b|-(direct|truecolor)/;

/**
 * Node's own `getColorDepth` knows few of today's terminals, and answers with fewer colours when CI is set.
 * `isWanted` says that a flag has asked for colours, which counts for more than a variable that refuses them.
 */
export function colourDepthOf(env: Environment, isWanted = false, platform = process.platform): ColourDepth {
  const forced = env.FORCE_COLOR ?? '';
  const isForced = !['', '0', 'false'].includes(forced);
  if (!isWanted && !isForced && [forced, env.NO_COLOR, env.NODE_DISABLE_COLORS].some(Boolean)) return 'none';
  const found = depthOfTerminal(env, platform);
  if (!isForced) return found;
  // FORCE_COLOR can raise the depth, but not lower it.
  const least = forced === '3' ? 'true' : forced === '2' ? '256' : found === 'none' ? '16' : found;
  return depths[Math.max(depths.indexOf(found), depths.indexOf(least))];
}

function depthOfTerminal(env: Environment, platform: NodeJS.Platform): ColourDepth {
  const term = env.TERM?.toLowerCase() ?? '';
  if (isDumb(env) || /^vt(52|10\d|2\d\d)|-m(ono)?$/.test(term)) return 'none';
  if (/^linux\b/.test(term)) return 'linux';
  // GNU screen 4 passes on the COLORTERM of the terminal outside, but not its colours.
  if (isGnuScreen(env)) return term.includes('256') ? '256' : '16';
  // tmux sets COLORTERM whatever its client can show, and its rounding gives different tiles one colour.
  if (env.TMUX)
    return runTmux(['display-message', '-p', '#{client_termfeatures}']).includes('RGB') ? 'true' : '256';
  // A tmux beyond ssh cannot be asked. Apple's Terminal garbles true colour before macOS 26.
  if (term.startsWith('tmux') || isAppleTerminal(env)) return '256';
  if (/^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') || trueColourTerms.test(term)) return 'true';
  if (platform === 'win32' || /^(iTerm\.app|vscode|WezTerm|ghostty)$/.test(env.TERM_PROGRAM ?? ''))
    return 'true';
  if (term.includes('256')) return '256';
  return term === '' && !env.COLORTERM ? 'none' : '16';
}

/** Gives what tmux prints, which is nothing if it fails. */
export function runTmux(args: readonly string[], input?: string): string {
  return spawnSync('tmux', args, { input, encoding: 'utf8', timeout: 500 }).stdout || '';
}

const isAppleTerminal = (env: Environment): boolean => env.TERM_PROGRAM === 'Apple_Terminal';

/** Windows' own console, which has no fallback font. Every other terminal there sets one of these. */
export function isClassicConsole(env: Environment, platform = process.platform): boolean {
  const signs = ['WT_SESSION', 'TERM', 'TERM_PROGRAM', 'TERMINAL_EMULATOR', 'ConEmuPID'];
  return platform === 'win32' && !signs.some((name) => env[name]);
}

/** Apple's Terminal leaves gaps between the rows of a block digit, and the classic console has no quarter blocks. */
export function breaksBlockFont(env: Environment, platform = process.platform): boolean {
  return isAppleTerminal(env) || isClassicConsole(env, platform);
}

/** tmux may call itself `screen` too. Over ssh the two cannot be told apart, and screen's limits are safe in both. */
export function isGnuScreen(env: Environment): boolean {
  return !env.TMUX && (Boolean(env.STY) || /^screen\b/.test(env.TERM ?? ''));
}

/** Terminals that ignore mode 1007, so that their wheel sends arrow keys unless mouse reports are on. */
export function needsMouseForWheel(env: Environment): boolean {
  return (
    Boolean(env.TMUX ?? env.STY) ||
    /^(tmux|screen|wezterm|xterm-kitty)/.test(env.TERM ?? '') ||
    /^(vscode|Hyper|WezTerm|Apple_Terminal)$/.test(env.TERM_PROGRAM ?? '')
  );
}

/** Whether erased cells take the current background colour, which terminfo calls `bce`. */
export function erasesInColour(env: Environment): boolean {
  return /^(xterm(-256color|-direct)?|alacritty|foot)$/.test(env.TERM ?? '') && !isGnuScreen(env);
}

/** A terminal that knows no escape sequences. */
export function isDumb(env: Environment): boolean {
  return env.TERM === 'dumb';
}

/** Only for the C locale, or one that names another character set than UTF-8. With none named, UTF-8 is assumed. */
export function needsAscii(env: Environment): boolean {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean) ?? '';
  return /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
}

export function wantsScreenReader(env: Environment): boolean {
  return isDumb(env) || !/^(|0|false|no|off)$/i.test(env.INK_SCREEN_READER ?? '');
}
