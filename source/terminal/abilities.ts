import { WriteStream } from 'node:tty';

export type ColourDepth = 'true' | '256' | '16' | 'none';

export function colourDepthOf(env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR) return 'none';
  if (env.FORCE_COLOR === undefined && /^(truecolor|24bit)$/i.test(env.COLORTERM ?? '')) return 'true';
  // Node takes CI for a log file and tmux for any depth, but here there is a terminal, and TERM describes it.
  const heeded = Object.fromEntries(
    Object.entries(env).filter(([name]) => !['CI', 'TMUX', 'NO_COLOR'].includes(name)),
  );
  const bits = WriteStream.prototype.getColorDepth(heeded);
  if (bits === 24) return 'true';
  if (bits === 8 || (bits === 4 && env.FORCE_COLOR === undefined && env.TERM?.includes('256'))) return '256';
  return bits === 4 ? '16' : 'none';
}

/** With no locale at all, as on Windows and in containers, today's terminals do read UTF-8. */
export function needsAscii(env: NodeJS.ProcessEnv): boolean {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean);
  return locale !== undefined && !/utf-?8/i.test(locale);
}

export function wantsScreenReader(env: NodeJS.ProcessEnv): boolean {
  return !/^(|0|false|no|off)$/i.test(env.INK_SCREEN_READER ?? '');
}
