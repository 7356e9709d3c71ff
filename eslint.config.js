import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const mayNotImport = (folder, layers, packages) => ({
  files: [`source/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${layers.join('|')})/`,
            message: 'Imports run one way: see docs/architecture.md.',
          },
          { regex: `^(${packages.join('|')})$`, message: `This has no place in ${folder}/.` },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['source/**'],
    extends: [typescript.configs.strictTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  mayNotImport('game', ['ui', 'commands', 'coach', 'storage', 'terminal'], ['ink', 'react', 'node:.*']),
  mayNotImport('coach', ['ui', 'commands', 'storage', 'terminal'], ['ink', 'react']),
  mayNotImport('storage', ['ui', 'commands', 'coach', 'terminal'], ['ink', 'react']),
  mayNotImport('terminal', ['ui', 'commands', 'coach', 'storage'], ['ink', 'react']),
  mayNotImport('ui', ['commands'], ['meow']),
  {
    files: ['source/game/**'],
    rules: {
      'no-restricted-globals': ['error', 'performance', 'process'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
