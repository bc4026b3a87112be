export interface Point {
  x: number
  y: number
}

/** How a game names and words its cells. */
export interface Notation {
  /** The cell's `data-cell`, as moves spell it. */
  name(x: number, y: number, height: number): string
  /** The `data-state` for a character of the board. */
  state(character: string): string
  /** What a screen reader says. */
  label(name: string, state: string, marks: string[]): string
}

/** For each mark, the cells that carry it. They become words in the cell's `data-marks`. */
export type Marks = Record<string, readonly (string | null | undefined)[]>

/** A small sign on a cell, such as a move's value. `study/tags.scss` draws each `kind`. */
export interface Tag {
  kind: string
  text?: string
  /** What a screen reader says in place of the text. */
  spoken?: string
}

export type Tags = Record<string, Tag>

export function marksByCell(marks: Marks): Map<string, string> {
  const byCell = new Map<string, string>()
  for (const [mark, cells] of Object.entries(marks)) {
    for (const cell of cells) if (cell) byCell.set(cell, `${byCell.get(cell) ?? ''} ${mark}`.trim())
  }
  return byCell
}

/** The name of the cell that an event happened in. */
export function cellOf(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined
}

/** The cell under a pointer. Its event's target will not do: a finger's stays where it first came down. */
export function cellUnder({ clientX, clientY }: MouseEvent): string | undefined {
  return cellOf(document.elementFromPoint(clientX, clientY))
}

/** Where a key takes the focus, stopping at the edges; undefined for other keys. */
export function stepFrom({ x, y }: Point, key: string, width: number, height: number): Point | undefined {
  const steps: Record<string, Point> = {
    ArrowLeft: { x: Math.max(x - 1, 0), y },
    ArrowRight: { x: Math.min(x + 1, width - 1), y },
    ArrowUp: { x, y: Math.max(y - 1, 0) },
    ArrowDown: { x, y: Math.min(y + 1, height - 1) },
    Home: { x: 0, y },
    End: { x: width - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: height - 1 },
  }
  return steps[key]
}
