/**
 * A board as text for a link: `1.<width>x<height>.<first click>.<start>.<mines>.<check>`. It spells the layout
 * out, since a seed would break when the generator changes. Links are kept for years: give any change of the format
 * a new version, and go on reading this one.
 */
import type { View } from '@/api/types'
import { pointOf } from '../field'

const VERSION = 1
const FIRST_CLICKS: Record<string, string> = { s: 'safe', o: 'opening', n: 'no-guess' }
/** Base64url's alphabet. Each digit holds six cells, the first in its highest bit. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
const FORMAT = /^(1\.([1-9]\d*)x([1-9]\d*)\.([son]?)\.(\d*)\.([\w-]+))\.(\w+)$/

/** The settings of a game on a given layout. */
export type Board = { rows: string[]; start_cell?: string; first_click?: string }

/** A finished game's board, unless it is still secret or was never laid. */
export function boardOf({ settings, outcome }: View): Board | undefined {
  const { rows, start_cell, first_click } = settings as Partial<Board>
  return outcome && rows ? { rows, start_cell, first_click } : undefined
}

/** 32-bit FNV-1a, in base 36. */
function check(text: string): string {
  let hash = 0x811c9dc5
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193)
  return (hash >>> 0).toString(36)
}

export function writeCode({ rows, start_cell, first_click }: Board): string {
  const width = rows[0]?.length ?? 0
  const bits = [...rows.join('')].map((cell) => Number(cell === '*')).join('')
  const mines = bits.replace(/.{1,6}/g, (six) => DIGITS.charAt(parseInt(six.padEnd(6, '0'), 2)))
  const letter = Object.keys(FIRST_CLICKS).find((key) => FIRST_CLICKS[key] === first_click)
  const [x, y] = pointOf(start_cell ?? '')
  const body = [VERSION, `${width}x${rows.length}`, letter, start_cell && y * width + x, mines].join('.')
  return `${body}.${check(body)}`
}

/** The board, or why there is none: `newer` is a whole code of a later version. */
export function readCode(code: string): Board | 'damaged' | 'newer' {
  const [, body = '', columns, lines, letter = '', start, mines = '', sum] = FORMAT.exec(code) ?? []
  if (sum !== check(body)) return Number(/^(\d+)\../.exec(code)?.[1]) > VERSION ? 'newer' : 'damaged'
  const [width, height, first] = [Number(columns), Number(lines), Number(start)]
  if (mines.length !== Math.ceil((width * height) / 6) || first >= width * height) return 'damaged'
  const cells = [...mines]
    .map((digit) => DIGITS.indexOf(digit).toString(2).padStart(6, '0'))
    .join('')
    .replace(/./g, (bit) => (bit === '1' ? '*' : '.'))
  // A start cell is shown as safe, so it must be.
  if (start && cells[first] === '*') return 'damaged'
  return {
    rows: Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)),
    start_cell: start ? `${first % width},${Math.floor(first / width)}` : undefined,
    first_click: FIRST_CLICKS[letter],
  }
}
