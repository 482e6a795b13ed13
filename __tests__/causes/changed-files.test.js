import { expect, test } from '@jest/globals'
import { parseChangedFiles } from '../../src/causes/changed-files.js'
import { cli } from '../support/programs.js'

const DIFF = `diff --git "a/caf\\303\\251/main.tf" "b/caf\\303\\251/main.tf"
index 1111111..2222222 100644
--- "a/caf\\303\\251/main.tf"
+++ "b/caf\\303\\251/main.tf"
@@ -5 +5,2 @@
-size = 1
+size = 2
+zone = "a"
diff --git a/old.tf b/new.tf
similarity index 100%
rename from old.tf
rename to new.tf
diff --git a/gone.tf b/gone.tf
deleted file mode 100644
index 8a1218a..0000000
--- a/gone.tf
+++ /dev/null
@@ -1 +0,0 @@
-x = 1
diff --git a/empty.tf b/empty.tf
new file mode 100644
index 0000000..e69de29
`

test.each([
  ['as git prints it', DIFF],
  ['with Windows line ends', DIFF.replaceAll('\n', '\r\n')],
])('a unified diff is read %s', (_, text) => {
  expect(parseChangedFiles(text, 'pr.diff')).toMatchObject([
    { filename: 'café/main.tf', status: 'modified', patch: '@@ -5 +5 @@\n-size = 1\n+size = 2\n+zone = "a"' },
    { filename: 'new.tf', status: 'renamed', previous_filename: 'old.tf' },
    { filename: 'gone.tf', status: 'removed' },
    { filename: 'empty.tf', status: 'added' },
  ])
})

test.each(['', 'w/'])('paths are read behind the prefix "%s", as git can be set to print them', prefix => {
  const text = DIFF.split('diff --git a/old')[0]
    .replaceAll('"a/', prefix ? '"i/' : '"')
    .replaceAll('"b/', `"${prefix}`)
  expect(parseChangedFiles(text, 'pr.diff')).toMatchObject([{ filename: 'café/main.tf', status: 'modified' }])
})

test('a diff that is cut off is named as that', () => {
  expect(() => parseChangedFiles(DIFF.split('+zone')[0], 'pr.diff')).toThrow(
    'pr.diff: this diff is damaged or cut off',
  )
})

test('`planstack changes` has a help of its own', async () => {
  const { code, stdout } = await cli(['changes', '--help'])
  expect([code, stdout.split('\n')[0], stdout.includes('--max-destroys')]).toEqual([
    0,
    'Usage: planstack changes [options] [FILE]',
    false,
  ])
})
