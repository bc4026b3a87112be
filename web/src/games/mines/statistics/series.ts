/** A category's games as the points of a chart. */
import type { Schemas } from '@/api/types'
import { t } from '@/i18n'
import { percentText } from '@/ui/percent'
import { efficiencyText, secondsText, speedText } from '../figures'

type Tally = Schemas['CategoryStatistics']
type Entry = Schemas['Entry']

export const MEASURES = ['time', 'speed', 'efficiency', 'rate'] as const
export type Measure = (typeof MEASURES)[number]
export type Figure = Exclude<Measure, 'rate'>

/** How many games the charted win rate looks back over. */
export const RATE_GAMES = 20

export function bestOf({ fastest, highest }: Tally, figure: Figure): Entry | undefined {
  return figure === 'time' ? (fastest ?? undefined) : highest?.[figure === 'speed' ? 'bbbv_per_s' : figure]
}

/** A figure of one game, for the axis and in words. */
export function reading({ result }: Entry, figure: Figure): { value: number; text: string } | undefined {
  const { bbbv_per_s, efficiency = 0 } = result.figures
  if (figure === 'efficiency') return { value: 100 * efficiency, text: efficiencyText(efficiency) }
  if (figure === 'speed')
    return bbbv_per_s === undefined ? undefined : { value: bbbv_per_s, text: speedText(bbbv_per_s) }
  return {
    value: result.time_ms / 1000,
    text: t('mines.stats.seconds', { seconds: secondsText(result.time_ms) }),
  }
}

/** The win rate has a point for each game, and the other measures one for each win. */
export function series(tally: Tally, measure: Measure, dateText: (ms: number) => string) {
  const games = tally.history ?? []
  return games.flatMap((game, index) => {
    const when = dateText(game.ended_ms)
    if (measure === 'rate') {
      const recent = games.slice(Math.max(0, index + 1 - RATE_GAMES), index + 1)
      const rate = recent.filter(({ result }) => result.won).length / recent.length
      return [{ value: 100 * rate, text: percentText(rate), when, starred: false }]
    }
    const found = game.result.won && reading(game, measure)
    return found ? [{ ...found, when, starred: game.id === bestOf(tally, measure)?.id }] : []
  })
}
