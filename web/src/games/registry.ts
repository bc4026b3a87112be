import type { GameDefinition } from './definition'
import { gomoku } from './gomoku'
import { mines } from './mines'
import { reversi } from './reversi'

export const GAMES: readonly GameDefinition[] = [reversi, gomoku, mines]

export function findGame(id: string): GameDefinition | undefined {
  return GAMES.find((game) => game.id === id)
}
