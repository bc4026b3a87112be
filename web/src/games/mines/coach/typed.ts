/** A minefield that somebody types in: rows of `.` for covered, `F` and `0` to `8`. */

/** The hall's limit for a side. */
export const MOST_SIDE = 100

/** What other programs, and people, write for our characters. */
const SPELLINGS: [RegExp, string][] = [
  [/^[0-8]$/, '$&'],
  [/^[.?#xh。·・]$/i, '.'],
  [/^[f*!]$/i, 'F'],
  [/^[-_o]$/i, '0'],
]

export function readCell(text: string): string | undefined {
  const plain = text.normalize('NFKC')
  const found = SPELLINGS.find(([pattern]) => pattern.test(plain))
  return found && plain.replace(...found)
}

export type Fault =
  { fault: 'empty' | 'large' } | { fault: 'character' | 'ragged'; row: number; character?: string }

/** Rows end at a line break or a slash. Spaces, commas and bars between cells do not matter. */
export function readRows(text: string): string[] | Fault {
  const lines = text
    .normalize('NFKC')
    .split(/[\r\n/]/)
    .map((line) => [...line.replace(/[\s,|]/g, '')])
    .filter(({ length }) => length)
  const width = lines[0]?.length
  if (!width) return { fault: 'empty' }
  if (Math.max(width, lines.length) > MOST_SIDE) return { fault: 'large' }
  for (const [index, line] of lines.entries()) {
    const character = line.find((each) => !readCell(each))
    if (character) return { fault: 'character', row: index + 1, character }
    if (line.length !== width) return { fault: 'ragged', row: index + 1 }
  }
  return lines.map((line) => line.map(readCell).join(''))
}

export const resized = (rows: string[], width: number, height: number): string[] =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, '.'))
