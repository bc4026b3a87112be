/** Round, evenly spaced values that enclose `low` to `high` in about `steps` steps. */
export function axisTicks(low: number, high: number, steps = 4): number[] {
  const rough = (high - low || Math.abs(high) / 5 || 1) / steps
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
  const first = Math.floor(low / step)
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(12)))
}
