// Draws comments as GitHub would, and the page. With no arguments it makes the README's two pictures.
// To look at other plans: npm run pictures -- OUT.png PATH [FLAG...], with WIDTH=390 for a phone, and SCHEME=dark for the page
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { common, createStarryNight } from '@wooorm/starry-night'
import { toHtml } from 'hast-util-to-html'
import { Marked } from 'marked'
import { launchChromium } from '../__tests__/support/browsers.js'
import { bundledCli } from '../__tests__/support/bundles.js'

const css = readFileSync(
  createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
  'utf8',
)
const highlighter = await createStarryNight(common)
const markdown = new Marked({
  breaks: true,
  renderer: {
    code({ text, lang }) {
      const scope = highlighter.flagToScope(lang)
      return scope ? `<pre><code>${toHtml(highlighter.highlight(text, scope))}</code></pre>` : false
    },
  },
})

function asComment(body) {
  const alert = (_, kind) =>
    `<blockquote class="markdown-alert markdown-alert-${kind.toLowerCase()}"><p class="markdown-alert-title">${kind[0]}${kind.slice(1).toLowerCase()}</p><p>`
  const html = markdown.parse(body).replace(/<blockquote>\s*<p>\[!(\w+)\]<br>/g, alert)
  const frame =
    '.markdown-body { font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px } .markdown-body blockquote { color: inherit }'
  return `<!doctype html><style>${css}${frame}</style><article class="markdown-body">${html}</article>`
}

async function draw(path, html, width, height = 4000) {
  const page = await browser.newPage({
    viewport: { width, height: 200 },
    deviceScaleFactor: 1.5,
    colorScheme: process.env.SCHEME,
  })
  await page.setContent(html)
  await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, width, height } })
}

const printed = async (args, format) => (await bundledCli([...args, '--format', format])).stdout
const [out, ...args] = process.argv.slice(2)
const browser = await launchChromium()
await draw(
  out ?? 'docs/comment.png',
  asComment(await printed(out ? args : ['demo'], 'markdown')),
  Number(process.env.WIDTH ?? 880),
)
await draw(
  out?.replace('.png', '-page.png') ?? 'docs/page.png',
  await printed(out ? args : ['demo'], 'html'),
  Number(process.env.WIDTH ?? 1100),
  out ? 2200 : 1250,
)
await browser.close()
