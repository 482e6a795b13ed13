/** The page's `<script>`. `currentScript` is set only while it first runs, and a worker has no document. */
export const pageScript = typeof document === 'undefined' ? null : document.currentScript

/** This page as it was built, with no data and nothing drawn. */
export function pageShell(): string {
  const body = [document.querySelector('noscript'), pageScript].map(element => element?.outerHTML).join('\n')
  const licences = Array.from(document.childNodes, node =>
    node instanceof Comment ? `<!--${node.data}-->\n` : '',
  ).join('')
  return `<!doctype html>\n<html lang="en">\n${document.head.outerHTML}\n<body>\n${body}\n</body>\n</html>\n${licences}`
}
