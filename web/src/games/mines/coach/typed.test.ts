import { expect, test } from 'vitest'
import { readRows } from './typed'

test.each(['01.\n1F.', ' 0 1 ?\r\n\r\n 1 f # \n', '０１．\n１Ｆ．', '|-|1|x|/|1|*|H|/'])(
  '%j is read',
  (text) => {
    expect(readRows(text)).toEqual(['01.', '1F.'])
  },
)

test.each([
  [' \n', { fault: 'empty' }],
  ['..\n.9', { fault: 'character', row: 2, character: '9' }],
  ['..\n..\n.', { fault: 'ragged', row: 3 }],
  ['.'.repeat(101), { fault: 'large' }],
])('%j is refused', (text, fault) => {
  expect(readRows(text)).toEqual(fault)
})
