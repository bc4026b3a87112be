import type { Notation, Point } from '@/board/grid'
import { columnLetter, stones } from '../duel/words'

/** a1 is at the bottom left. */
export const notation: Notation = { ...stones, name: (x, y, height) => `${columnLetter(x)}${height - y}` }

/** A point's place in an SVG whose unit is one cell. */
export function centreOf(cell: string, size: number): Point {
  return { x: cell.charCodeAt(0) - 97 + 0.5, y: size - Number(cell.slice(1)) + 0.5 }
}

/** The wood around the outermost cells, in cells. */
export const marginOf = (size: number): number => size * 0.032

export function viewBoxOf(size: number): string {
  const margin = marginOf(size)
  return `${-margin} ${-margin} ${size + 2 * margin} ${size + 2 * margin}`
}
