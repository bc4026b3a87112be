import type { Schemas } from '@/api/types'
import { t, te } from '@/i18n'
import { percentText } from '@/ui/percent'

/** A turning point in the visitor's language. */
export function sentence(point: Schemas['TurningPoint'], spell: (move: string) => string): string {
  const { fact, move, best, cell, count, loss, before, after, text } = point
  if (!te(`fact.${fact}`)) return text
  const values = {
    move: spell(move),
    best: spell(best),
    cell,
    count,
    loss: Math.round(loss),
    before: percentText(before),
    after: percentText(after),
  }
  // Some facts read better another way when the cell that they name is the better move.
  // Others depend on the move's verb, where moves have one.
  const variants = [cell === best && 'there', move.includes(' ') && move.split(' ')[0]]
  const key = variants.map((variant) => variant && `fact.${fact}-${variant}`).find((name) => name && te(name))
  return t(key || `fact.${fact}`, values, count ?? values.loss)
}
