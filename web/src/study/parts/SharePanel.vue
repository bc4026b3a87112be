<script setup lang="ts">
/** A link to the position, and its picture. */
import { computed, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@/i18n'
import { copyFrom } from '@/play/clipboard'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import IconButton from '@/ui/IconButton.vue'
import type { Drawing } from '../definition'
import type { Link } from '../link'
import { savePicture, type Subject } from '../picture'

const FORMATS = ['svg', 'png'] as const

const { link, subject, drawing } = defineProps<{
  link: Link
  subject: Subject
  drawing: Drawing
}>()
const router = useRouter()
const notices = useNotices()
const field = useTemplateRef('field')
const saving = ref<string>()
const address = computed(() => new URL(router.resolve(link).href, location.href).href)

async function copy(): Promise<void> {
  if (field.value) notices.show(t((await copyFrom(field.value)) ? 'invite.copied' : 'invite.copyByHand'))
}

async function save(format: (typeof FORMATS)[number]): Promise<void> {
  if (saving.value) return
  saving.value = format
  await savePicture(subject, drawing, format).catch(notices.showError)
  saving.value = undefined
}
</script>

<template>
  <section class="card share" :aria-label="t('study.share')">
    <div>
      <input
        ref="field"
        class="input"
        readonly
        :value="address"
        :aria-label="t('study.link')"
        @focus="field?.select()"
      />
      <IconButton icon="link" :label="t('invite.copy')" @click="copy" />
    </div>
    <div>
      <button
        v-for="format in FORMATS"
        :key="format"
        type="button"
        class="button"
        :aria-label="t('study.saveAs', { format: format.toUpperCase() })"
        :title="t('study.saveAs', { format: format.toUpperCase() })"
        @click="save(format)"
      >
        <i v-if="saving === format" class="spinner" /><AppIcon v-else name="image" />{{
          format.toUpperCase()
        }}
      </button>
      <slot />
    </div>
  </section>
</template>

<style scoped lang="scss">
.share {
  display: grid;
  gap: 8px;
  padding: 10px;
  font-size: 0.88rem;

  > div {
    display: flex;
    gap: 8px;
  }
}

.input {
  color: var(--ink-soft);
  text-overflow: ellipsis;
}

.button:not(.icon) {
  flex: 1;
  padding: 0 0.5em;
}
</style>
