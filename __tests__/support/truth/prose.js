// Inline Markdown as plain text in which each code span is a mark such as §3§, so that patterns can read it.
import { Lexer } from 'marked'

export const CODE = '§\\d+§'
export const CODES = `${CODE}(?:(?:, | and )${CODE})*(?: and \\d+ more)?`

export function proseOf(source) {
  const spans = []
  const flat = token => {
    if (token.type === 'codespan') return `§${spans.push(token.text) - 1}§`
    if (token.type === 'html') return token.raw === '<br>' ? '\n' : ''
    return token.tokens ? token.tokens.map(flat).join('') : (token.text ?? '')
  }
  const text = Lexer.lexInline(source).map(flat).join('')
  return {
    text,
    codes: (part = '') => [...part.matchAll(/§(\d+)§/g)].map(([, index]) => spans[index]),
    quote: (part = text) => part.replace(/§(\d+)§/g, (_, index) => `\`${spans[index]}\``),
  }
}

export const escaped = text => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

export const wordsOf = text => text.toLowerCase().match(/[a-z0-9]+/g) ?? []
