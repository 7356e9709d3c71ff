import { lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, writeSettings } from '../../source/storage/settings';
import { filesIn, newHome, openStore } from '../support/home';

const defaults = {
  theme: 'beige',
  graphics: 'normal',
  bell: true,
  mouse: true,
  hover: false,
  ascii: false,
  arrows: 'tile',
  digits: 'large',
  keys: 'wasd',
  layers: 'fringes',
  ownKeys: 'ijkl',
  name: '',
};

function withFile(text) {
  const store = openStore();
  const path = join(store.home, 'settings.json');
  writeFileSync(path, text);
  return { ...store, text: () => readFileSync(path, 'utf8') };
}

test('settings start as the defaults, and are kept', () => {
  const empty = withFile('\n');
  expect([readSettings(empty.folder), empty.notices()]).toEqual([defaults, []]);
  const { folder } = openStore();
  expect(readSettings(folder)).toEqual(defaults);
  writeSettings(folder, { bell: false });
  writeSettings(folder, { theme: 'dark' });
  expect(readSettings(folder)).toEqual({ ...defaults, bell: false, theme: 'dark' });
});

test('a file edited by hand keeps its good values and its unknown keys', () => {
  const { folder, notices, text } = withFile(
    '\ufeff{\r\n"theme": "Dark",\r\n"mine": 1,\r\n"graphics": "fast",\r\n"bell": false\r\n}\r\n',
  );
  expect(readSettings(folder)).toEqual({ ...defaults, theme: 'dark', bell: false });
  expect(notices()).toEqual([
    expect.stringContaining('"mine" is no setting; it is kept'),
    expect.stringContaining('graphics cannot be "fast"; it takes normal, performant, off'),
  ]);
  writeSettings(folder, { mouse: false });
  expect(JSON.parse(text())).toMatchObject({ mine: 1, bell: false, mouse: false });
});

test('a file that is no longer JSON is named and used as far as it goes, and set aside before it is changed', () => {
  const broken = '{ theme: dark, "bell": False, "mouse": fal';
  const { home, folder, notices, text } = withFile(broken);
  expect(readSettings(folder)).toEqual({ ...defaults, theme: 'dark', bell: false });
  expect([notices()[0], text()]).toEqual([expect.stringContaining('not valid JSON'), broken]);
  writeSettings(folder, { mouse: false });
  expect(JSON.parse(text())).toMatchObject({ theme: 'dark', mouse: false });
  expect(readFileSync(filesIn(home, 'damaged')[0], 'utf8')).toBe(broken);
});

test.each([3500, 200_000])('a value nested %i deep is refused, and the rest holds', (depth) => {
  const { folder, notices } = withFile(`{"bell": false, "theme": ${'['.repeat(depth)}${']'.repeat(depth)}}`);
  expect(readSettings(folder)).toEqual({ ...defaults, bell: false });
  expect(notices()).toEqual([expect.stringMatching(/theme cannot be "\[\[|not valid JSON/)]);
  writeSettings(folder, { theme: 'dark' });
  expect(readSettings(folder)).toEqual({ ...defaults, bell: false, theme: 'dark' });
});

test.runIf(process.platform !== 'win32').each([['{"bell": false}'], ['{bell: false'], [undefined]])(
  'a link to a file with %s stays a link, and its target changes',
  (text) => {
    const { home, folder } = openStore();
    const [link, target] = [join(home, 'settings.json'), join(newHome(), 'slidekick.json')];
    if (text) writeFileSync(target, text);
    symlinkSync(relative(home, target), link);
    writeSettings(folder, { theme: 'dark' });
    expect([lstatSync(link).isSymbolicLink(), JSON.parse(readFileSync(target, 'utf8')).theme]).toEqual([
      true,
      'dark',
    ]);
  },
);

test('a file from a newer version is read but never written', () => {
  const newer = '{"version": 2, "theme": "dark"}';
  const { folder, text } = withFile(newer);
  writeSettings(folder, { bell: false });
  expect([readSettings(folder).theme, text()]).toEqual(['dark', newer]);
});

test('a key is understood in any letter case, beside comments and a last comma', () => {
  const { folder, notices, text } = withFile(
    '{\n// Mine\n"Theme": "dark", "own_keys": "ESDF", "BELL": "false",\n}',
  );
  expect(readSettings(folder)).toEqual({ ...defaults, theme: 'dark', ownKeys: 'esdf', bell: false });
  expect(notices()).toEqual([]);
  writeSettings(folder, { theme: 'contrast' });
  expect([readSettings(folder).theme, text()]).toEqual(['contrast', expect.stringContaining('// Mine')]);
});

test.each([
  ['"teme": "dark"', '"teme" is no setting; did you mean theme?'],
  ['"ownKeys": "aabc"', 'ownKeys cannot be "aabc"; it takes four different characters'],
  ['"ownKeys": 1234', 'ownKeys cannot be "1234"'],
  ['"theme": null', 'theme cannot be "null"'],
  ['"theme": "dark", "Theme": "beige"', 'theme is given twice'],
  ['"\\u001b[2J": 1', '"?[2J" is no setting'],
])('%s is named, and the defaults hold', (pair, notice) => {
  const { folder, notices } = withFile(`{${pair}}`);
  expect([readSettings(folder), notices()]).toEqual([defaults, [expect.stringContaining(notice)]]);
});

test.each([
  [' Zoë-Ann 2 ', 'Zoë-Ann 2'],
  ['$(reboot)', ''],
  ['\x1b[2J', ''],
  ['a name that is too long', ''],
  [7, ''],
])('the name %j is read as %j', (name, read) => {
  const { folder, notices } = withFile(JSON.stringify({ name }));
  expect(readSettings(folder).name).toBe(read);
  expect(notices()).toEqual(read ? [] : [expect.stringContaining('it takes up to 12 letters')]);
});
