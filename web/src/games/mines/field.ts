/** Names and moves on a minefield, as the visitor sees it. */
import type { Notation } from '@/board/grid'
import { t } from '@/i18n'
import type { Gesture } from './gestures'

const STATES: Record<string, string> = { '.': 'covered', F: 'flag', '*': 'mine' }
const SPOKEN_MARKS = ['exploded', 'wrong', 'start', 'lit', 'second', 'known', 'mined', 'safe', 'guess']

export const pointOf = (cell: string): [x: number, y: number] =>
  cell.split(',').map(Number) as [number, number]

export const cellNames = (points: readonly (readonly number[])[]): string[] =>
  points.map((point) => point.join())

export function characterAt(board: string[], cell: string): string {
  const [x, y] = pointOf(cell)
  return board[y]?.[x] ?? ''
}

export const notation: Notation = {
  name: (x, y) => `${x},${y}`,
  state: (character) => STATES[character] ?? character,
  label: (name, state, marks) => {
    const words = [state, ...marks.filter((mark) => SPOKEN_MARKS.includes(mark))]
    const said = words.map((word) => (Number(word) ? word : t(`mines.cell.${word}`)))
    const percent = marks.find((mark) => mark.startsWith('odds-'))?.slice('odds-'.length)
    if (percent) said.push(t('mines.cell.odds', { percent }))
    return `${said.join(', ')}; ${name}`
  },
}

/** A cell and its neighbours; those off the board match no cell. */
export function blockAround(cell: string): string[] {
  const [x, y] = pointOf(cell)
  return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => `${x + dx},${y + dy}`))
}

/** The board with the flags of unanswered moves, so that flags feel instant and a second press takes one off. */
export function withPendingFlags(board: string[], moves: string[]): string[] {
  const rows = [...board]
  for (const move of moves) {
    const [verb, cell = ''] = move.split(' ')
    const change = `${verb} ${characterAt(rows, cell)}`
    if (change !== 'flag .' && change !== 'unflag F') continue
    const [x, y] = pointOf(cell)
    const row = rows[y] ?? ''
    rows[y] = row.slice(0, x) + (verb === 'flag' ? 'F' : '.') + row.slice(x + 1)
  }
  return rows
}

/** The move that a gesture on a cell stands for, if any. */
export function moveFor(
  gesture: Gesture,
  cell: string,
  board: string[],
  flagMode: boolean,
): string | undefined {
  const character = characterAt(board, cell)
  if (gesture === 'chord') return `chord ${cell}`
  if (/\d/.test(character)) return gesture === 'press' && character !== '0' ? `chord ${cell}` : undefined
  // A long press does whatever a tap does not.
  const flags = gesture === 'flag' || (gesture === 'press') === flagMode
  if (character === 'F') return flags ? `unflag ${cell}` : undefined
  return `${flags ? 'flag' : 'open'} ${cell}`
}
