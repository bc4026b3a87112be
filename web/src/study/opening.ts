import { useRouter } from 'vue-router'
import { useOnward } from '@/ui/onward'
import { keyOf, type GameRecord } from './line'
import { writeLink } from './link'
import { keep } from './shelf'
import { treeOf } from './tree'

export type { GameRecord }

/** Ways to study a game that was not played in this hall. */
export function useOpening() {
  const router = useRouter()
  const onward = useOnward()

  async function openAnalysis(record: GameRecord): Promise<void> {
    await router.push(writeLink(record.game, record.settings, treeOf(record.moves, record)))
  }

  /** Keeps the record in this browser. One without moves has nothing to review, and is only shown. */
  async function openReview(record: GameRecord): Promise<void> {
    if (!record.moves.length) return openAnalysis(record)
    const key = keyOf(record)
    await onward(() => keep('records', key, record).then(() => `/review/file/${key}`))
  }

  return { openReview, openAnalysis }
}
