import type { GameRecord } from '@/study/line'
import { findGame } from '@/games/registry'
import { t, te } from '@/i18n'
import type { FileProblem } from './calls'

export type FoundRecord = GameRecord & {
  event?: unknown
  date?: unknown
  site?: unknown
  stated_result?: unknown
}

/** How the readers word the result of a game that stops early. */
const STATED = new Map<unknown, string>([
  ['Black won', 'black'],
  ['White won', 'white'],
  ['Draw', 'draw'],
])

const texts = (...values: unknown[]): string[] =>
  values.filter((value): value is string => typeof value === 'string' && value !== '')

export function playersOf({ players = [] }: FoundRecord): string[] {
  const inOrder = players[0]?.color === 'white' ? players.toReversed() : players
  return texts(...players.map(({ name }) => name)).length
    ? inOrder.map(({ name }) => texts(name)[0] ?? '?')
    : []
}

export function resultOf({ outcome, moves, stated_result }: FoundRecord): string {
  const stated = STATED.get(stated_result)
  if (!outcome && stated) return t(`files.result.${stated}`)
  if (!outcome) return t(moves.length ? 'files.result.unfinished' : 'files.result.position')
  const key = `files.result.${outcome.reason}`
  const verdict = te(key) ? t(key) : t(`files.result.${outcome.winner ?? 'draw'}`)
  return outcome.score ? `${verdict} ${outcome.score.join('–')}` : verdict
}

export function factsOf(record: FoundRecord): string {
  const { game, settings, moves, event, site, date } = record
  const definition = findGame(game)
  const board = definition?.settingsText?.({ ...definition.defaults, ...settings })
  return texts(board, moves.length && t('files.moves', moves.length), event ?? site, date).join(' · ')
}

/** The cause in the visitor's language. The hall's English says more, so it is added or stands alone. */
export function causeOf({ code, detail }: FileProblem, english: boolean): string[] {
  const key =
    [`files.problem.${code}`, `errors.${code}`].find((key) => te(key)) ?? 'files.problem.invalid-record'
  return english ? [detail] : [t(key, { detail: '' }), detail]
}
