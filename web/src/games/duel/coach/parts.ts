/** What the two-player games study alike. */
import type { Color, Schemas, Settings } from '@/api/types'
import type { Tags } from '@/board/grid'
import { addMessages, t } from '@/i18n'
import type { Drawing } from '@/study/definition'
import words from './words.lazy'

addMessages(words)

type Candidate = Schemas['Candidate']

export const cellOf = (move: string): string | undefined =>
  /^[a-t]\d+$/i.test(move) ? move.toLowerCase() : undefined

export function status({ outcome, turn }: Schemas['Frame']): string {
  if (!outcome) return t('duel.toMove', { color: t(`color.${turn}`) })
  return outcome.winner ? t('duel.wins', { color: t(`color.${outcome.winner}`) }) : t('duel.draw')
}

/** Each candidate's value on its cell. Those as good as the best stand out, and so do those proven to lose. */
export function valueTags(
  candidates: Candidate[],
  text: (candidate: Candidate) => string,
  loses: (candidate: Candidate) => boolean,
): Drawing {
  const tags: Tags = {}
  const [best] = candidates
  for (const candidate of candidates) {
    const cell = cellOf(candidate.move)
    const top = best && text(best) === text(candidate)
    if (cell)
      tags[cell] = {
        kind: `value${top ? ' better' : loses(candidate) ? ' lost' : ''}`,
        text: text(candidate),
      }
  }
  return { tags }
}

/** A position as the `start` setting spells it. */
export const startOf = (board: string[], turn: Color): Settings => ({
  start: `${board.join('').replaceAll('.', '-')} ${turn === 'black' ? 'X' : 'O'}`,
})
