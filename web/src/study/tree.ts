/** Moves and their variations. A node's first child continues its line. */
import { shallowReactive } from 'vue'
import type { Schemas } from '@/api/types'

export interface MoveNode {
  /** Empty at the root. */
  readonly move: string
  readonly ply: number
  readonly parent?: MoveNode
  children: MoveNode[]
  /** The position after the move, once it has been fetched. */
  frame?: Schemas['Frame']
  /** The deepest analysis of that position so far. */
  analysis?: Schemas['Study']
}

/** A move, or a bracket around an alternative to the move before it. */
export type Token = MoveNode | '(' | ')'

export const newTree = (): MoveNode => shallowReactive({ move: '', ply: 0, children: [] })

/** The child that `move` leads to, which is added if it is new. */
export function childOf(parent: MoveNode, move: string): MoveNode {
  const known = parent.children.find((child) => child.move === move)
  if (known) return known
  const child = shallowReactive<MoveNode>({ move, ply: parent.ply + 1, parent, children: [] })
  parent.children = [...parent.children, child]
  return child
}

/** The nodes of `moves` played from `from`. */
export function grow(from: MoveNode, moves: readonly string[]): MoveNode[] {
  let node = from
  return moves.map((move) => (node = childOf(node, move)))
}

export function treeOf(moves: readonly string[]): MoveNode {
  const root = newTree()
  grow(root, moves)
  return root
}

/** From the root to `node`, so that a node's index is its ply. */
export function pathTo(node: MoveNode): MoveNode[] {
  const path = []
  for (let step: MoveNode | undefined = node; step; step = step.parent) path.push(step)
  return path.reverse()
}

/** From the root, through `node`, to the end of its line. */
export function lineThrough(node: MoveNode): MoveNode[] {
  const line = pathTo(node)
  for (let [step] = node.children; step; [step] = step.children) line.push(step)
  return line
}

export const movesOf = (path: MoveNode[]): string[] => path.slice(1).map(({ move }) => move)

/** The first move of the innermost variation that holds `node`; undefined on the main line. */
export const branchOf = (node: MoveNode): MoveNode | undefined =>
  pathTo(node).findLast((step) => step.parent && step.parent.children[0] !== step)

/** Makes the line through `node` the main one. */
export function promote(node: MoveNode): void {
  for (const step of pathTo(node)) {
    if (step.parent) step.parent.children = [step, ...step.parent.children.filter((other) => other !== step)]
  }
}

export function prune(node: MoveNode): void {
  if (node.parent) node.parent.children = node.parent.children.filter((other) => other !== node)
}

/** Everything after `from`, in the order that chess notation writes variations. */
export function tokensAfter(from: MoveNode): Token[] {
  const tokens: Token[] = []
  for (let [main, ...others] = from.children; main; [main, ...others] = main.children) {
    tokens.push(main)
    for (const other of others) tokens.push('(', other, ...tokensAfter(other), ')')
  }
  return tokens
}
