import { quote } from '../engine/input-error';
import { type DataFolder, formatVersion } from './data-folder';
import { causeOf, ifPossible } from './file-errors';

/** What each setting may be. The first choice is the default. */
export const settingChoices = {
  theme: ['beige', 'dark', 'contrast', 'terminal'],
  graphics: ['normal', 'performant', 'off'],
  bell: [true, false],
  mouse: [true, false],
  ascii: [false, true],
  arrows: ['tile', 'gap'],
} as const;

export type SettingName = keyof typeof settingChoices;
export type Settings = { readonly [Name in SettingName]: (typeof settingChoices)[Name][number] };

export const settingNames = Object.keys(settingChoices) as SettingName[];

const file = 'settings.json';

type Written = Record<string, unknown>;

export function readSettings(folder: DataFolder): Settings {
  const written = readWritten(folder);
  const entries = settingNames.map((name) => {
    const choices: readonly (string | boolean)[] = settingChoices[name];
    if (!(name in written)) return [name, choices[0]];
    const value = JSON.stringify(written[name]).replaceAll('"', '');
    const choice = choices.find((each) => String(each) === value.trim().toLowerCase());
    if (choice === undefined) {
      const brief = `${file}: ${name} cannot be ${quote(value)}`;
      folder.notices.add({ brief, full: `${brief}; it takes ${choices.join(', ')} (in ${folder.root})` });
    }
    return [name, choice ?? choices[0]];
  });
  return Object.fromEntries(entries) as Settings;
}

/** Changes only what is given, so that unknown keys and another copy's changes stay. */
export function writeSettings(folder: DataFolder, change: Partial<Settings>): void {
  try {
    write(folder, { ...readWritten(folder), ...change });
  } catch (error) {
    const brief = `Cannot save the options: ${causeOf(error)}`;
    folder.notices.add({ brief, full: `${brief} (in ${folder.root})` });
  }
}

function write(folder: DataFolder, written: Written): void {
  folder.writeText(file, `${JSON.stringify({ version: formatVersion, ...written }, undefined, 2)}\n`);
}

function readWritten(folder: DataFolder): Written {
  const text = folder.readText(file);
  if (text === undefined) return {};
  const parsed = ifPossible((): unknown => JSON.parse(text));
  const isWhole = typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed);
  const written = isWhole ? (parsed as Written) : salvage(text);
  if (Number(written.version) > formatVersion) {
    folder.leaveAlone(file, 'needs a newer Slidekick');
  } else if (!isWhole) {
    folder.setAside(file);
    ifPossible(() => write(folder, { ...written, version: formatVersion }));
  }
  return written;
}

/** Picks the settings out of text that a slip of the hand has made no JSON. */
function salvage(text: string): Written {
  const pairs = [...text.matchAll(/(\w+)["'”]?\s*:\s*["'“]?(\w+)/g)];
  return Object.fromEntries(
    pairs.map(([, name, value]) => [name, ifPossible((): unknown => JSON.parse(value)) ?? value]),
  );
}
