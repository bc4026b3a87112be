<script setup lang="ts">
/** Over a race's board until it begins, so that nobody reads it early. */
import { watch } from 'vue'
import { t } from '@/i18n'
import { playSound, TICK } from '@/ui/sound'

const { seconds } = defineProps<{ seconds: number }>()
watch(
  () => seconds,
  () => playSound(TICK),
  { immediate: true },
)
</script>

<template>
  <div class="cover card" data-countdown>
    <p>{{ t('race.ready') }}</p>
    <div role="status">
      <strong :key="seconds">{{ seconds }}</strong>
    </div>
  </div>
</template>

<style scoped lang="scss">
.cover {
  position: absolute;
  inset: 8px 0 0;
  display: grid;
  place-content: center;
  background-image: radial-gradient(circle, var(--accent-wash), transparent 60%);
  text-align: center;
}

p {
  color: var(--ink-soft);
  font-weight: 600;
}

strong {
  display: block;
  color: var(--accent);
  font: 600 7rem/1.1 var(--font-display);
  animation: land 0.35s ease-out;
}

@keyframes land {
  from {
    scale: 1.4;
  }
}
</style>
