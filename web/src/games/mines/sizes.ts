import type { Settings } from '@/api/types'

export const SIZES = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
}
export type SizeName = keyof typeof SIZES | 'custom'

export const DEFAULTS = { ...SIZES.beginner, first_click: 'opening' }

export function sizeName({ width, height, mines }: Settings): SizeName {
  const match = Object.entries(SIZES).find(
    ([, size]) => size.width === width && size.height === height && size.mines === mines,
  )
  return (match?.[0] as SizeName | undefined) ?? 'custom'
}
