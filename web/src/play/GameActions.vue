<script setup lang="ts">
import { transport } from '#transport'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Action } from '@/api/types'
import { t } from '@/i18n'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import IconButton from '@/ui/IconButton.vue'
import { useSession } from './session'

const DOWNLOAD_GRACE_MS = 60_000

const { view, undo, resign } = useSession()
const notices = useNotices()
const may = (action: Action): boolean => view.value.actions.includes(action)
// Until both have moved, aborting takes the place of resigning.
const mayResign = computed(() => may('resign') && !may('abort'))
const waiting = computed(() => view.value.status === 'waiting' && may('resign'))
const asking = ref(false)
const confirming = computed(() => asking.value && mayResign.value)
const bar = useTemplateRef('bar')

/** The pressed button is replaced, so the focus goes to the one that takes the step back. */
async function ask(wanted: boolean): Promise<void> {
  asking.value = wanted
  await nextTick()
  bar.value?.querySelector<HTMLElement>('[data-toggle]')?.focus()
}

async function confirm(): Promise<void> {
  await resign()
  asking.value = false
}

async function download(): Promise<void> {
  const { id, game } = view.value
  try {
    const text = JSON.stringify(await transport.record(id))
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
    Object.assign(document.createElement('a'), { href, download: `${game}-${id}.json` }).click()
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS)
  } catch (error) {
    notices.showError(error)
  }
}
</script>

<template>
  <div
    v-if="waiting || mayResign || may('undo') || (may('record') && !may('abort'))"
    ref="bar"
    class="actions"
  >
    <template v-if="confirming">
      <button type="button" class="button danger" @click="confirm">{{ t('play.reallyResign') }}</button>
      <button type="button" class="button" data-toggle @click="ask(false)">{{ t('app.cancel') }}</button>
    </template>
    <button v-else-if="waiting" type="button" class="button" @click="resign">
      {{ t('play.callOff') }}
    </button>
    <template v-else>
      <button v-if="may('undo')" type="button" class="button" @click="undo">
        <AppIcon name="undo" />{{ t('play.undo') }}
      </button>
      <button v-if="mayResign" type="button" class="button" data-toggle @click="ask(true)">
        <AppIcon name="flag" />{{ t('play.resign') }}
      </button>
      <template v-if="may('record')">
        <IconButton v-if="mayResign" icon="download" :label="t('play.download')" @click="download" />
        <button v-else type="button" class="button" @click="download">
          <AppIcon name="download" />{{ t('play.download') }}
        </button>
      </template>
    </template>
  </div>
</template>

<style scoped lang="scss">
.actions {
  display: flex;
  gap: 8px;
  padding: 12px;
  border-top: 1px solid var(--line);
  font-size: 0.92rem;

  > :not(.icon) {
    flex: auto;
    padding: 0 0.6em;
  }
}
</style>
