import type { NewGame, View } from '@/api/types'

/** Another game like this one. Only the settings in `defaults` carry over, and so never a finished game's layout. */
export function anotherLike(view: View, defaults: NewGame['settings']): NewGame {
  const { clock, rated, listed } = view
  const [seat = 0] = view.seats
  return {
    game: view.game,
    opponent: view.opponent,
    settings: Object.fromEntries(
      Object.entries(defaults).map(([key, value]) => [key, view.settings[key] ?? value]),
    ),
    level: view.players.find((player) => player.level)?.level ?? undefined,
    // The colour that the visitor began with, which an opening may have changed since.
    color: view.players[seat]?.color ? (seat ? 'white' : 'black') : undefined,
    clock: clock ? { initial_s: clock.initial_s, increment_s: clock.increment_s } : undefined,
    rated,
    listed,
  }
}
