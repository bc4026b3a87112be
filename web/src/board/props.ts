import type { Position } from '@/api/types'
import type { Marks, Tags } from './grid'

/** What a board needs where there is no game session around it. It emits `move`, with a move's text. */
export interface BoardProps {
  /** One that is being set up has no details. */
  position: Pick<Position, 'board' | 'turn'> & Partial<Position>
  legal?: string[]
  marks?: Marks
  tags?: Tags
  /** A slip would count against the player, so a finger may have to confirm its move. */
  careful?: boolean
}
