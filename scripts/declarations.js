import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import ts from 'typescript'

/** Writes the entry's declarations and those that they import, and no others. */
export function writeDeclarations(entry, outDir) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.')
  const program = ts.createProgram([entry], {
    ...options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
  })
  const wanted = new Set([resolve(entry)])
  for (const path of wanted) {
    program.emit(program.getSourceFile(relative('.', path)) ?? program.getSourceFile(path), (name, text) => {
      const target = join(outDir, relative('src', name))
      mkdirSync(dirname(target), { recursive: true })
      writeFileSync(target, text)
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.'))
          throw new Error(`${name} needs the types of ${fileName}, which users do not install.`)
        wanted.add(resolve(dirname(path), fileName.replace(/\.js$/, '.ts')))
      }
    })
  }
}
