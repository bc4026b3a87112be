<script setup lang="ts">
/** In place of something that is on its way, or that failed to come. */
import { errorText, t } from '@/i18n'

defineProps<{ failure?: unknown }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <div v-if="failure" class="wait">
    <p role="alert">{{ errorText(failure) }}</p>
    <button type="button" class="button primary" @click="$emit('retry')">{{ t('app.retry') }}</button>
  </div>
  <p v-else class="wait quiet" role="status"><i class="spinner" />{{ t('app.loading') }}</p>
</template>

<style scoped>
.wait {
  display: grid;
  justify-items: center;
  gap: 14px;
  padding: 36px 20px;
  text-align: center;
}

main > .wait {
  padding-top: 28vh;
}
</style>
