import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { noImportCycle } from './scripts/no-import-cycle.js'

const IO = ['node:*', '@actions/*', '@octokit/*', 'adm-zip', 'undici']
/** The pure folders, each with the others that it may import. */
const CORE = {
  model: [],
  diff: ['model'],
  secrets: ['model', 'diff'],
  parse: ['model', 'diff', 'secrets'],
  logs: ['model', 'diff', 'parse'],
  causes: ['model', 'diff'],
  stack: ['model', 'diff'],
  judge: ['model', 'diff'],
  redact: ['model', 'diff', 'secrets'],
  render: ['model', 'diff'],
  settings: ['model'],
}
const EDGES = ['files', 'github', 'action', 'cli', 'web']
/** The files at the top of src/, which put the core together. */
const ASSEMBLY = ['analyse', 'library']

/** `up` is how an import from these files reaches the top of src/. */
function mayNotImport(files, names, packages = [], up = '(\\.\\./)+') {
  const patterns = [
    {
      regex: `^${up}(${names.map(name => (ASSEMBLY.includes(name) ? `${name}\\.js` : `${name}/`)).join('|')})`,
      message: 'See the order in docs/contributing.md.',
    },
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
    plugins: { planstack: { rules: { 'no-import-cycle': noImportCycle } } },
    rules: {
      'planstack/no-import-cycle': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'no-duplicate-imports': 'error',
      eqeqeq: ['error', 'smart'],
    },
  },
  ...Object.entries(CORE).map(([folder, allowed]) => {
    const others = Object.keys(CORE).filter(other => other !== folder && !allowed.includes(other))
    return mayNotImport(`src/${folder}/**`, [...others, ...ASSEMBLY, ...EDGES], IO)
  }),
  mayNotImport('src/*.ts', EDGES, IO, '\\./'),
  mayNotImport('src/files/**', ['github', 'action', 'cli', 'web']),
  mayNotImport('src/github/**', ['action', 'cli', 'web']),
  mayNotImport('src/action/**', ['cli', 'web']),
  mayNotImport('src/cli/**', ['action', 'web']),
  mayNotImport('src/web/**', ['files', 'github', 'action', 'cli'], IO),
  {
    files: ['src/*.ts', ...Object.keys(CORE).map(folder => `src/${folder}/**`)],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'fetch', 'document', 'window'] },
  },
)
