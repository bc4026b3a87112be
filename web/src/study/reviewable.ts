import type { Summary } from '@/api/types'

/** Where a finished game is reviewed. One that was called off, or whose board is still contested, has no review. */
export function reviewPath({ id, outcome, ply, contest }: Summary): string | undefined {
  return outcome && outcome.reason !== 'aborted' && ply > 0 && !contest?.sealed
    ? `/review/game/${id}`
    : undefined
}
