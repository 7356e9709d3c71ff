// What a terminal can do, judged from the environment alone: asking the terminal would hold up the start.

/** `linux` is the Linux console: 16 colours, of which only the eight dark ones can be backgrounds. */
export type ColourDepth = 'true' | '256' | '16' | 'linux' | 'none';

type Environment = NodeJS.ProcessEnv;

const depths: readonly ColourDepth[] = ['none', 'linux', '16', '256', 'true'];

/** Terminals that always have true colour. Over ssh, their TERM is all that arrives. */
const trueColourTerms =
  /^(alacritty|foot|wezterm|contour|rio|(xterm-)?(kitty|ghostty))\b|-(direct|truecolor)/;

/** Node's own `getColorDepth` knows few of today's terminals, and answers with fewer colours when CI is set. */
export function colourDepthOf(env: Environment, platform = process.platform): ColourDepth {
  const forced = env.FORCE_COLOR;
  if (env.NO_COLOR || forced === '0' || forced === 'false') return 'none';
  const found = env.NODE_DISABLE_COLORS ? 'none' : depthOfTerminal(env, platform);
  if (forced === undefined) return found;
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
  if (/^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') || trueColourTerms.test(term)) return 'true';
  if (platform === 'win32' || /^(iTerm\.app|vscode|WezTerm|ghostty)$/.test(env.TERM_PROGRAM ?? ''))
    return 'true';
  if (term.includes('256')) return '256';
  return term === '' && !env.COLORTERM ? 'none' : '16';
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
