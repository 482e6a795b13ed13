// Rebuilds dist/ from nothing, and the files that are generated from the settings schema.
import { createHash } from 'node:crypto'
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'esbuild'
import { writeDeclarations } from './declarations.js'
import { writeGenerated } from './generated.js'
import { licenceNotices } from './licences.js'

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
const common = { bundle: true, metafile: true, legalComments: 'none', logLevel: 'warning', format: 'esm' }
const forNode = {
  ...common,
  platform: 'node',
  target: 'node20',
  // Some bundled packages are CommonJS, and call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'\nconst require = requireFrom(import.meta.url);",
  },
}

async function buildPage() {
  const entryPoints = ['src/web/index.tsx', 'src/web/page.css']
  const result = await build({
    ...common,
    entryPoints,
    outdir: 'dist',
    write: false,
    format: 'iife',
    target: 'es2023',
  })
  const [script, style] = result.outputFiles.map(file => `\n${file.text}`)
  const hash = text => `'sha256-${createHash('sha256').update(text).digest('base64')}'`
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>planstack</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. It makes no network request.</noscript>
<script>${script}</script>
</body>
</html>
<!-- The packages bundled in this page:

${licenceNotices([result]).replaceAll('--', '- -')}-->
`
  writeFileSync('dist/planstack.html', page)
  return result
}

rmSync('dist', { recursive: true, force: true })
const results = [
  await build({ ...forNode, entryPoints: { index: 'src/action/index.ts' }, outdir: 'dist' }),
  await build({
    ...forNode,
    entryPoints: { cli: 'src/cli/index.ts' },
    outdir: 'dist',
    // Octokit is loaded only for a run on GitHub.
    splitting: true,
    chunkNames: 'cli-parts/[name]-[hash]',
    define: { PLANSTACK_VERSION: JSON.stringify(version) },
  }),
  await build({ ...common, entryPoints: { library: 'src/library.ts' }, outdir: 'dist', target: 'es2023' }),
  await buildPage(),
]
chmodSync('dist/cli.js', 0o755)
writeFileSync('dist/package.json', '{ "type": "module" }\n')
writeFileSync('dist/licenses.txt', licenceNotices(results))
writeDeclarations('src/library.ts', 'dist/types')
await writeGenerated()
