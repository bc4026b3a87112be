<script setup lang="ts">
/** A dialog that is open for as long as it is there. */
import { useId, useTemplateRef } from 'vue'
import { t } from '@/i18n'
import IconButton from './IconButton.vue'
import { useModal } from './modal'

defineProps<{ title: string }>()
defineEmits<{ close: [] }>()
const heading = useId()
const dialog = useTemplateRef('dialog')

useModal(dialog)
defineExpose({ close: () => dialog.value?.close() })
</script>

<template>
  <Teleport to="body">
    <dialog ref="dialog" class="card" :aria-labelledby="heading" @close="$emit('close')" @keydown.stop>
      <div class="inside">
        <div class="dialog-top">
          <h2 :id="heading">{{ title }}</h2>
          <IconButton class="plain" icon="close" :label="t('app.close')" @click="dialog?.close()" />
        </div>
        <slot />
      </div>
    </dialog>
  </Teleport>
</template>

<style scoped lang="scss">
dialog {
  overflow-wrap: anywhere;
}

.inside,
.inside > :deep(form) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

.inside {
  padding: clamp(14px, 4vw, 22px);
}

h2 {
  font-size: 1.3rem;
}

:deep(.buttons) {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  > * {
    flex: auto;
  }
}
</style>
