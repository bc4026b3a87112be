import type { Tag } from '@/board/grid'
import { t } from '@/i18n'

/** The judgements that count toward accuracy, with the signs that annotators give them. */
export const SIGNS = { best: '★', good: '✓', inaccuracy: '?!', mistake: '?', blunder: '??' } as const
export type Counted = keyof typeof SIGNS

export const isCounted = (judgement?: string): judgement is Counted => !!judgement && judgement in SIGNS

export const isError = (judgement?: string): judgement is Counted =>
  isCounted(judgement) && judgement !== 'best' && judgement !== 'good'

/** A badge for the corner of a played cell. */
export const judgementTag = (judgement: Counted): Tag => ({
  kind: `judged ${judgement}`,
  text: SIGNS[judgement],
  spoken: t(`judgement.${judgement}`),
})
