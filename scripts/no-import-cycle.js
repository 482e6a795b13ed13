// An ESLint rule. The stock ones pass over `import type`, and most circles start with a type in the wrong file.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import ts from 'typescript'

const fileOf = (specifier, from) =>
  ['.ts', '.tsx'].map(end => resolve(dirname(from), specifier.replace(/\.js$/, end))).find(existsSync)

const imports = new Map()

function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'))
    imports.set(
      file,
      importedFiles.flatMap(({ fileName }) => fileOf(fileName, file) ?? []),
    )
  }
  return imports.get(file)
}

/** The shortest chain of imports from one file to another. */
function chain(from, to) {
  const chains = new Map([[from, [from]]])
  for (const [file, files] of chains)
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...files, next])
  return chains.get(to)
}

export const noImportCycle = {
  create({ filename, cwd, report }) {
    imports.delete(filename)
    return {
      ':matches(ImportDeclaration, ExportNamedDeclaration, ImportExpression) > Literal.source'(node) {
        const imported = fileOf(node.value, filename)
        const circle = imported && chain(imported, filename)
        if (circle)
          report({ node, message: `Import cycle: ${circle.map(file => relative(cwd, file)).join(' -> ')}` })
      },
    }
  },
}
