<script setup lang="ts">
/** What is asked in one round of several, or how it went. What can be done about it goes in the slot. */
import AppIcon from '@/ui/AppIcon.vue'
import type { ICONS } from '@/ui/icons'
import ResultDots from './ResultDots.vue'

defineProps<{
  title: string
  results: (boolean | undefined)[]
  index: number
  icon: keyof typeof ICONS
  /** A heading, and the sentence under it. */
  words: string[]
  solved?: boolean
  wrong?: boolean
  busy?: boolean
}>()
</script>

<template>
  <section class="card task" :class="{ solved, wrong }">
    <div class="top">
      <h1 dir="auto">{{ title }}</h1>
      <span class="quiet">{{ index + 1 }} / {{ results.length }}</span>
    </div>
    <ResultDots :results :index />
    <div class="words" role="status">
      <span class="emblem">
        <i v-if="busy" class="spinner" />
        <AppIcon v-else :name="icon" />
      </span>
      <div>
        <h2>{{ words[0] }}</h2>
        <p class="quiet">{{ words[1] }}</p>
      </div>
    </div>
    <slot />
  </section>
</template>

<style scoped lang="scss">
.task {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 14px;
  overflow-wrap: anywhere;
}

.top {
  display: flex;
  align-items: baseline;
  gap: 8px;
}

h1 {
  flex: 1;
  font: 600 0.9rem var(--font);
  letter-spacing: 0;
}

h2 {
  font-size: 1.15rem;
}

.words {
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 76px;
  line-height: 1.3;
}

:slotted(.buttons) {
  display: flex;
  gap: 8px;
  font-size: 0.92rem;

  > * {
    flex: auto;
  }
}
</style>
