import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noCycles } from './build/no-cycles.js';

/** Each game's folder is named after it. */
const gameNames = readdirSync(`${import.meta.dirname}/source/games`).filter(
  (name) => !['index.ts', 'sliding'].includes(name),
);

const anyOf = (names) => `(${names.join('|')})`;
const folders = (...names) => `^(\\.\\./)+${anyOf(names)}(/|$)`;
const screenPackages = '^(ink|react)$';

const mayNotImport = (files, regexes, ignores = []) => ({
  files,
  ignores,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: regexes.map((regex) => ({ regex, message: 'See the layers in docs/architecture.md.' })) },
    ],
  },
});

const mayNotName = (files, names, ignores = []) => ({
  files,
  ignores,
  rules: {
    'no-restricted-syntax': [
      'error',
      ...names.map((name) => ({
        selector: `Literal[value=type(string)][value="${name}"]`,
        message: "Only a game's own folder may name it. Ask its Game or its View.",
      })),
    ],
  },
});

/** The rules and the coaches: all of a game but its view and the value that ties it together. */
const pure = {
  files: ['source/engine/**', 'source/notation/**', 'source/games/*/**'],
  ignores: ['source/games/*/view/**', 'source/games/*/index.ts'],
};

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['source/**'],
    extends: [typescript.configs.strictTypeChecked, reactHooks.configs.flat.recommended],
    plugins: { local: { rules: { 'no-cycles': noCycles } } },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'local/no-cycles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'react-hooks/exhaustive-deps': 'error',
    },
  },

  mayNotImport(['source/app/**'], [folders('cli', 'games')]),
  mayNotImport(['source/games/*/**'], [folders('cli', 'app', ...gameNames)]),
  mayNotImport(['source/ui/**'], [folders('cli', 'app', 'games')]),
  mayNotImport(['source/storage/**'], [folders('cli', 'app', 'games', 'ui', 'terminal'), screenPackages]),
  mayNotImport(['source/terminal/**'], [folders('cli', 'app', 'games', 'ui', 'storage')]),
  mayNotImport(
    pure.files,
    [
      folders('cli', 'app', 'games', 'ui', 'storage', 'terminal', ...gameNames),
      '/view(/|$)',
      screenPackages,
      '^node:(?!zlib$)',
    ],
    pure.ignores,
  ),
  mayNotImport(
    ['source/engine/**'],
    [
      folders('cli', 'app', 'games', 'ui', 'storage', 'terminal', 'notation'),
      screenPackages,
      '^node:(?!zlib$)',
    ],
  ),
  {
    ...pure,
    rules: {
      'no-restricted-globals': ['error', 'performance', 'process'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },

  mayNotName(['source/**'], gameNames, ['**/*format-1*', 'source/c2048.ts']),
  gameNames.map((own) =>
    mayNotName(
      [`source/games/${own}/**`],
      gameNames.filter((name) => name !== own),
    ),
  ),
);
