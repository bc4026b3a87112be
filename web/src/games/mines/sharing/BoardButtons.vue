<script setup lang="ts">
/** A finished game's board: play it again, or pass it on. */
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { t } from '@/i18n'
import { copyFrom } from '@/play/clipboard'
import { useSession } from '@/play/session'
import { useHall } from '@/stores/hall'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import { writeCode, type Board } from './code'

const { board } = defineProps<{ board: Board }>()
const { view } = useSession()
const hall = useHall()
const notices = useNotices()
const field = useTemplateRef('field')
const sharing = ref(false)
const link = computed(() => `${view.value.url.split('#')[0]}#/mines/board/${writeCode(board)}`)

async function share(): Promise<void> {
  sharing.value = true
  await nextTick()
  const copied = field.value && (await copyFrom(field.value))
  notices.show(t(`mines.share.${copied ? 'copied' : 'copyByHand'}`))
}
</script>

<template>
  <div class="pair">
    <button
      type="button"
      class="button"
      @click="hall.start({ game: 'mines', opponent: 'local', settings: board })"
    >
      <AppIcon name="undo" />{{ t(view.seats.length ? 'mines.share.retry' : 'mines.share.try') }}
    </button>
    <button type="button" class="button" @click="share">
      <AppIcon name="copy" />{{ t('mines.share.button') }}
    </button>
  </div>
  <template v-if="sharing">
    <input
      ref="field"
      class="input"
      readonly
      :value="link"
      :aria-label="t('mines.share.link')"
      @focus="field?.select()"
    />
    <p v-if="hall.offer?.reach === 'loopback'" class="note">{{ t('mines.share.loopback') }}</p>
  </template>
  <p class="note">{{ t('mines.share.warning') }}</p>
</template>
