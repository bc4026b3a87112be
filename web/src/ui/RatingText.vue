<script setup lang="ts">
import { t } from '@/i18n'

defineProps<{ rating: number; provisional: boolean; change?: number | null }>()
</script>

<template>
  <span class="rating" :title="provisional ? t('rating.provisional') : undefined" data-rating>
    <span class="visually-hidden">{{ t(provisional ? 'rating.provisional' : 'rating.name') }}&nbsp;</span>
    <span>{{ rating }}<span v-if="provisional" aria-hidden="true">?</span></span>
    <b v-if="typeof change === 'number'" :class="{ up: change > 0, down: change < 0 }">
      {{ change > 0 ? '+' : change < 0 ? '−' : '±' }}{{ Math.abs(change) }}
    </b>
  </span>
</template>

<style scoped>
.rating {
  position: relative;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

b {
  margin-left: 0.35em;
}

.up {
  color: var(--accent);
}

.down {
  color: var(--danger);
}
</style>
