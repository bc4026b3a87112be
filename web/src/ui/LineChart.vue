<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import { axisTicks } from './axis'

/**
 * Values in their order, evenly spaced; there must be at least one. `when` is a point's date, and `text` its
 * value in words. A slider lies over the plot, so that a finger, the arrow keys and a screen reader all read it.
 */
const { points, tickText = String } = defineProps<{
  label: string
  points: readonly { value: number; when: string; text: string; starred?: boolean }[]
  tickText?: (value: number) => string
}>()

const last = computed(() => points.length - 1)
const chosen = ref(0)
watch(
  () => points,
  () => (chosen.value = last.value),
  { immediate: true },
)
const point = computed(() => points[chosen.value])

const ticks = computed(() => {
  const values = points.map(({ value }) => value)
  return axisTicks(Math.min(...values), Math.max(...values))
})
const left = (index: number): number => (last.value ? (100 * index) / last.value : 50)
function top(value: number): number {
  const [low = 0, high = 1] = [ticks.value[0], ticks.value.at(-1)]
  return (100 * (high - value)) / (high - low)
}
const line = computed(() => points.map(({ value }, index) => `${left(index)},${top(value)}`).join(' '))
const wash = useId()

function pointAt({ clientX, currentTarget }: PointerEvent): void {
  const box = (currentTarget as HTMLElement).getBoundingClientRect()
  chosen.value = Math.round(Math.min(Math.max((clientX - box.left) / box.width, 0), 1) * last.value)
}
</script>

<template>
  <div class="chart">
    <p class="reading" aria-hidden="true">
      <strong>{{ point?.text }}</strong> <span class="quiet">{{ point?.when }}</span>
    </p>
    <div class="plot" @pointerdown="pointAt" @pointermove="pointAt">
      <div aria-hidden="true">
        <span v-for="tick in ticks" :key="tick" class="tick" :style="{ top: `${top(tick)}%` }">
          <span>{{ tickText(tick) }}</span>
        </span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <linearGradient :id="wash" x2="0" y2="1">
            <stop stop-color="currentColor" stop-opacity="0.22" />
            <stop offset="1" stop-color="currentColor" stop-opacity="0" />
          </linearGradient>
          <polygon :points="`${left(0)},100 ${line} ${left(last)},100`" :fill="`url(#${wash})`" />
          <polyline :points="line" />
        </svg>
        <template v-for="({ value, starred }, index) in points" :key="index">
          <i
            v-if="starred || index === chosen"
            class="dot"
            :class="{ starred, chosen: index === chosen }"
            :style="{ left: `${left(index)}%`, top: `${top(value)}%` }"
          />
        </template>
      </div>
      <!-- v-model would set the value before a new max, and the old max would cap it. -->
      <input
        type="range"
        :max="last"
        :value="chosen"
        :aria-label="label"
        :aria-valuetext="`${point?.text}, ${point?.when}`"
        @input="chosen = ($event.target as HTMLInputElement).valueAsNumber"
      />
    </div>
    <p class="span" aria-hidden="true">
      <span>{{ points[0]?.when }}</span> <span>{{ points.at(-1)?.when }}</span>
    </p>
  </div>
</template>

<style scoped lang="scss">
.chart {
  display: grid;
  gap: 14px;
  font-variant-numeric: tabular-nums;
}

.reading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 10px;
}

.plot,
.span {
  margin: 0 8px 0 2.6rem;
}

.plot {
  position: relative;
  height: clamp(150px, 26vh, 240px);
  color: var(--accent);
  touch-action: pan-y;
}

.tick,
.span {
  color: var(--ink-soft);
  font-size: 0.75rem;
}

.tick {
  position: absolute;
  inset-inline: 0;
  border-top: 1px solid var(--line);

  span {
    position: absolute;
    right: calc(100% + 10px);
    translate: 0 -55%;
    white-space: nowrap;
  }
}

.span {
  display: flex;
  justify-content: space-between;
}

svg,
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  overflow: visible;
  pointer-events: none;
}

polyline {
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

input {
  opacity: 0;
}

.plot:has(:focus-visible) {
  outline: 3px solid var(--focus);
  outline-offset: 4px;
}

.dot {
  position: absolute;
  width: 11px;
  height: 11px;
  border: 2px solid;
  border-radius: 50%;
  background: var(--surface);
  translate: -50% -50%;

  &.starred {
    background: var(--gold);
  }

  &.chosen {
    box-shadow: 0 0 0 5px color-mix(in srgb, currentColor 22%, transparent);
  }
}
</style>
