import type { DetailsOf } from '@/api/types'
import type { Marks, Notation } from '@/board/grid'
import { columnLetter, stones } from '../duel/words'

export const notation: Notation = { ...stones, name: (x, y) => `${columnLetter(x)}${y + 1}` }

/** Marks each flipped disc `wave-N`, N cells from the move, so that a run turns over from the inside out. */
export function waves({ last_move: from, flipped }: DetailsOf<'reversi'>): Marks {
  const marks: Record<string, string[]> = {}
  if (!from) return marks
  for (const cell of flipped) {
    const distance = Math.max(
      ...[0, 1].map((axis) => Math.abs(cell.charCodeAt(axis) - from.charCodeAt(axis))),
    )
    ;(marks[`wave-${distance}`] ??= []).push(cell)
  }
  return marks
}
