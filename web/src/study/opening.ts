import type { RouteLocationRaw } from 'vue-router'
import { keyOf, type GameRecord } from './line'
import { writeLink } from './link'
import { keep } from './shelf'
import { treeOf } from './tree'

/**
 * Keeps a game that was not played in this hall in this browser, and gives the address of its review. One without
 * moves has nothing to review, and is only shown.
 */
export async function keepForReview(record: GameRecord): Promise<RouteLocationRaw> {
  if (!record.moves.length) return writeLink(record.game, record.settings, treeOf(record.moves, record))
  const key = keyOf(record)
  await keep('records', key, record)
  return `/review/file/${key}`
}
