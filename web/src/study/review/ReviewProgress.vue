<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { errorText, t } from '@/i18n'

/** With no progress for this long, the hall is compiling its engine. */
const PATIENCE_MS = 6_000

defineProps<{ share: number; failure?: unknown }>()
defineEmits<{ retry: [] }>()
const slow = ref(false)
const timer = setTimeout(() => (slow.value = true), PATIENCE_MS)
onUnmounted(() => clearTimeout(timer))
</script>

<template>
  <div v-if="failure" class="progress failed">
    <p role="alert">{{ errorText(failure) }}</p>
    <button type="button" class="button primary" @click="$emit('retry')">{{ t('app.retry') }}</button>
  </div>
  <div v-else class="progress">
    <p>
      <i class="spinner" /><span role="status">{{
        t(slow && !share ? 'duel.warmingUp' : 'review.running')
      }}</span>
      <b aria-hidden="true">{{ Math.floor(100 * share) }}%</b>
    </p>
    <div role="progressbar" :aria-valuenow="Math.floor(100 * share)" :aria-label="t('play.review')">
      <i :style="{ scale: `${share} 1` }" />
    </div>
  </div>
</template>

<style scoped lang="scss">
.progress {
  display: grid;
  align-content: center;
  gap: 8px;
  min-height: inherit;
  padding: 6px 16px;
  font-size: 0.9rem;
}

.failed {
  grid-template-columns: 1fr auto;
}

p {
  display: flex;
  align-items: center;
  gap: 10px;

  b {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }
}

[role='progressbar'] {
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);

  i {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: scale 0.8s linear;
  }
}
</style>
