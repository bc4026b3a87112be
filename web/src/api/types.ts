/** The shapes that the hall sends and takes. */

export type Color = 'black' | 'white'
export type Opponent = 'local' | 'computer' | 'friend'
export type Action = 'join' | 'undo' | 'resign' | 'record'
export type Settings = Record<string, unknown>

export interface Hall {
  version: string
  friends: boolean
  reach: 'public' | 'lan' | 'loopback'
  games: Record<string, { levels: number[] }>
}

export interface NewGame {
  game: string
  opponent: Opponent
  settings: Settings
  level?: number
  color?: Color | 'random'
}

export interface Player {
  name: string | null
  color: Color | null
  level: number | null
  seated: boolean
}

export interface Outcome {
  winner: Color | null
  reason: string
  score: [number, number] | null
}

export type Details =
  | {
      game: 'reversi'
      counts: Record<Color, number>
      last_move: string | null
      flipped: string[]
      passed: Color | null
    }
  | { game: 'gomoku'; last_move: string | null; forbidden: string[]; winning_line: string[] }
  | { game: 'mines'; mines_left: number; exploded: string[]; wrong_flags: string[] }

export interface Position {
  ply: number
  board: string[]
  turn: Color | null
  details: Details
}

export interface Summary {
  id: string
  game: string
  opponent: Opponent
  status: 'waiting' | 'playing' | 'over'
  settings: Settings
  players: Player[]
  seats: number[]
  to_act: number[]
  outcome: Outcome | null
  board: string[]
  ply: number
  updated_ms: number
}

export interface View extends Omit<Summary, 'ply' | 'updated_ms'> {
  url: string
  version: number
  moves: string[]
  times_ms: (number | null)[]
  turn: Color | null
  legal: string[]
  actions: Action[]
  elapsed_ms: number
  timer_running: boolean
  clock: null | { initial_s: number; increment_s: number; remaining_ms: number[]; running: number | null }
  computer: null | 'thinking' | 'warming-up'
  details: Details
}

export interface GameList {
  games: Summary[]
  next: string | null
}

export interface GameQuery {
  status: 'unfinished' | 'finished'
  limit: number
  before?: string
}

export interface MoveCommand {
  move: string
  /** How many moves came before this one. */
  ply: number
  /** Makes sending twice harmless. */
  id: string
}

/** What a game in a list and an open game have in common. */
export type Overview = Omit<Summary, 'ply' | 'updated_ms'>

export type DetailsOf<Game extends Details['game']> = Extract<Details, { game: Game }>
