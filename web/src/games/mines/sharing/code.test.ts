import { expect, test } from 'vitest'
import { readCode, writeCode } from './code'

const BOARD = { rows: ['.*.*.', '.....', '.....'], start_cell: '2,2', first_click: 'no-guess' }
const CODE = '1.5x3.n.12.UAA.12eve8y'

test('the first version of the code never changes', () => {
  expect(writeCode(BOARD)).toBe(CODE)
  expect(readCode(CODE)).toEqual(BOARD)
})

test.each([
  [1, 2, '0,0'],
  [7, 5, undefined],
  [30, 16, '29,15'],
  [100, 100, '0,0'],
])('a board of %i by %i from %s comes back whole', (width, height, start_cell) => {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => ((x * x + y * 5) % 3 === 2 ? '*' : '.')).join(''),
  )
  expect(readCode(writeCode({ rows, start_cell }))).toEqual({ rows, start_cell })
})

test('a code that is cut short, or has any character changed, is damaged', () => {
  for (let at = 0; at < CODE.length; at++) {
    expect(readCode(CODE.slice(0, at))).toBe('damaged')
    for (const other of 'A7.-%'.replace(CODE.charAt(at), ''))
      expect(readCode(CODE.slice(0, at) + other + CODE.slice(at + 1))).toBe(
        at || other !== '7' ? 'damaged' : 'newer',
      )
  }
})

test.each(['1,0', '0,3'])('a start cell at %s, on a mine or off the board, is refused', (start_cell) => {
  expect(readCode(writeCode({ ...BOARD, start_cell }))).toBe('damaged')
})
