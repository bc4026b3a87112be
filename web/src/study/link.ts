/**
 * An analysis board as an address: `/analysis/gomoku?rule=renju&moves=h8.h9.(.i9.j10.).g7&at=2`. Each setting is a
 * parameter, with a slash after every row of a board. `at` counts along `moves` to the one on show; it comes last,
 * since chat programs drop a link's final punctuation. Links are kept for years: only ever add to this format.
 */
import type { LocationQuery } from 'vue-router'
import type { Settings } from '@/api/types'
import { childOf, newTree, tokensAfter, type MoveNode } from './tree'

export interface Board {
  settings: Settings
  root: MoveNode
  at: MoveNode
}

export interface Link {
  path: string
  query: Record<string, string>
}

export function writeLink(game: string, settings: Settings, root = newTree(), at = root): Link {
  const query: Link['query'] = {}
  for (const [name, value] of Object.entries(settings)) {
    if (value !== null && value !== undefined)
      query[name] = Array.isArray(value) ? value.map((row) => `${row}/`).join('') : String(value)
  }
  const tokens = tokensAfter(root)
  if (tokens.length)
    query.moves = tokens.map((token) => (typeof token === 'string' ? token : token.move)).join('.')
  query.at = String(tokens.filter((token) => typeof token !== 'string').indexOf(at) + 1)
  return { path: `/analysis/${game}`, query }
}

function readSetting(text: string): unknown {
  if (text.endsWith('/')) return text.split('/').slice(0, -1)
  return /^\d+$/.test(text) ? Number(text) : text
}

/** Whether the settings and moves make sense is for the hall to say. Without `at`, the main line's end is shown. */
export function readLink({ moves, at, ...rest }: LocationQuery): Board {
  const root = newTree()
  const nodes = [root]
  const outer: MoveNode[] = []
  let node = root
  for (const token of String(moves ?? '')
    .toLowerCase()
    .match(/[()]|[^.()]+/g) ?? []) {
    if (token === ')') node = outer.pop() ?? node
    else if (token === '(') {
      outer.push(node)
      node = node.parent ?? node
    } else nodes.push((node = childOf(node, token)))
  }
  const settings = Object.entries(rest).map(([name, text]) => [name, readSetting(String(text))])
  return { settings: Object.fromEntries(settings), root, at: nodes[at ? Number(at) : -1] ?? outer[0] ?? node }
}
