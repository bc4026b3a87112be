/** What a game is played under: its clock, and whether it is rated. */
import type { NewGame, Person, TimeControl } from '@/api/types'
import type { GameDefinition } from '@/games/definition'
import { t } from '@/i18n'

/** Minutes each and seconds a move, as in `5+3`. */
export function controlText({ initial_s, increment_s = 0 }: TimeControl): string {
  return `${Number((initial_s / 60).toFixed(2))}+${increment_s}`
}

/** Such as `5+3 · Rated`; empty for a casual game with no clock. */
export function termsText({ clock, rated }: Pick<NewGame, 'clock' | 'rated'>): string {
  return [clock && controlText(clock), rated && t('terms.rated')].filter(Boolean).join(' · ')
}

/** What keeps this choice from being rated, if anything. */
export function ratingObstacle(
  { clock, settings }: NewGame,
  game: GameDefinition,
  me: Person,
): 'account' | 'clock' | 'board' | null {
  if (!me.registered) return 'account'
  if (!clock) return 'clock'
  return game.ratable?.(settings) === false ? 'board' : null
}
