import type { Component } from 'vue'
import type { GameList, GameQuery, Hall, MoveCommand, NewGame, Position, Statistics, View } from './types'

/** A refusal by the hall, or `unreachable` when there was no answer. `errors.<code>` words it. */
export class HallError extends Error {
  constructor(
    readonly code: string,
    readonly detail: string,
  ) {
    super(detail)
  }
}

/** `gone` is final: the hall has no such game. */
export type Connection = 'connecting' | 'live' | 'reconnecting' | 'gone'

export interface Watcher {
  /** The whole game, on connecting and after each change. Versions may be skipped or repeated. */
  state(view: View): void
  /** The move with this id changed nothing. */
  refused(error: HallError, id: string | null): void
  /** On each `live`, the watcher sends again every move that it has not seen in a state. */
  connection(state: Connection): void
}

export interface Channel {
  /** Moves are played strictly in the order sent. One sent while not `live` may be dropped. */
  send(command: MoveCommand): void
  close(): void
}

/**
 * Everything the page asks of the hall. The module that Vite's `#transport` alias names exports one
 * as `transport`. Any method may be called at once, and waits for whatever start-up it needs;
 * failures are `HallError`s.
 */
export interface Transport {
  hall(): Promise<Hall>
  createGame(request: NewGame): Promise<View>
  listGames(query: GameQuery): Promise<GameList>
  getGame(id: string): Promise<View>
  join(id: string): Promise<View>
  resign(id: string): Promise<View>
  undo(id: string, ply: number): Promise<View>
  position(id: string, ply: number): Promise<Position>
  record(id: string): Promise<unknown>
  /** Help with the position after `ply` moves. Taken during play, it keeps the game out of the statistics. */
  aid<Answer>(id: string, name: string, ply: number): Promise<Answer>
  /** The visitor's own results in one game, such as `mines`. */
  statistics(game: string): Promise<Statistics>
  /** Calls the watcher only after it has returned. */
  watch(id: string, watcher: Watcher): Channel
  /** Shown under the header of every page, for start-up progress and storage notices. */
  readonly banner?: Component
}
