import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const IO = ['node:*', '@actions/*', '@octokit/*', 'adm-zip', 'undici']
const STAGES = ['parse', 'causes', 'stack', 'judge', 'render', 'settings']
const EDGES = ['files', 'github', 'action', 'cli', 'web']

/** Imports run one way: the model, the stages, the edges, the front ends. */
function mayNotImport(files, folders, packages = []) {
  const patterns = [
    { regex: `^(\\.\\./)+(${folders.join('|')})/`, message: 'See the order in docs/contributing.md.' },
  ]
  if (packages.length)
    patterns.push({ group: packages, message: 'The core does no I/O, so that it runs in the browser too.' })
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['__tests__/browser/**', 'scripts/pictures.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: ['error', 'smart'],
    },
  },
  mayNotImport('src/model/**', [...STAGES, ...EDGES], IO),
  ...STAGES.map(stage =>
    mayNotImport(`src/${stage}/**`, [...STAGES.filter(other => other !== stage), ...EDGES], IO),
  ),
  mayNotImport('src/*.ts', EDGES, IO),
  mayNotImport('src/files/**', ['github', 'action', 'cli', 'web']),
  mayNotImport('src/github/**', ['action', 'cli', 'web']),
  mayNotImport('src/action/**', ['cli', 'web']),
  mayNotImport('src/cli/**', ['action', 'web']),
  mayNotImport('src/web/**', ['files', 'github', 'action', 'cli'], IO),
  {
    files: ['src/*.ts', ...['model', ...STAGES].map(folder => `src/${folder}/**`)],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'fetch', 'document', 'window'] },
  },
)
