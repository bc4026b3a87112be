<script setup lang="ts">
/** One repertoire in the list, and all that can be done with it. */
import { computed, ref, shallowRef, useId } from 'vue'
import DownloadMenu from '@/files/DownloadMenu.vue'
import { findGame } from '@/games/registry'
import { errorText, t } from '@/i18n'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import { recoverFocus } from '@/ui/focus'
import IconButton from '@/ui/IconButton.vue'
import SheetDialog from '@/ui/SheetDialog.vue'
import { waitingIn } from '../drill/schedule'
import { LONGEST_NAME, recordFor, remove, rename, type Repertoire } from './shelf'

const { repertoire } = defineProps<{ repertoire: Repertoire }>()
const notices = useNotices()
const heading = useId()
const asking = ref<'name' | 'delete'>()
const name = ref('')
const refusal = shallowRef<unknown>()
const waiting = computed(() => waitingIn(repertoire))
const facts = computed(() => {
  const { game, color, settings, lines } = repertoire
  const board = findGame(game)?.settingsText?.(settings) ?? t(`${game}.name`)
  return [t(`color.${color}`), board, t('repertoire.lines', lines)].join(' · ')
})

function manage(): void {
  ;[asking.value, name.value, refusal.value] = ['name', repertoire.name, undefined]
}

async function finish(work: Promise<void>, said: string): Promise<void> {
  try {
    await work
    asking.value = undefined
    notices.show(said)
    await recoverFocus(`[data-manage="${repertoire.id}"]`)
  } catch (error) {
    refusal.value = error
  }
}
</script>

<template>
  <li class="card" :data-repertoire="repertoire.name">
    <div class="top">
      <i class="stone" :class="repertoire.color" />
      <div>
        <h2 :id="heading" dir="auto">{{ repertoire.name }}</h2>
        <p class="quiet">{{ facts }}</p>
      </div>
      <span v-if="waiting" class="badge">{{ t('repertoire.waiting', waiting) }}</span>
    </div>
    <div class="actions" role="group" :aria-labelledby="heading">
      <RouterLink :to="`/repertoire/${repertoire.id}/drill`" class="button" :class="{ primary: waiting }">
        <AppIcon name="target" />{{ t('repertoire.drill') }}
      </RouterLink>
      <RouterLink :to="`/repertoire/${repertoire.id}`" class="button">
        <AppIcon name="edit" />{{ t('repertoire.edit') }}
      </RouterLink>
      <DownloadMenu :name="repertoire.name" :record="async () => recordFor(repertoire)" compact />
      <IconButton
        icon="options"
        :label="t('repertoire.manage')"
        aria-haspopup="dialog"
        :data-manage="repertoire.id"
        @click="manage"
      />
    </div>
    <SheetDialog v-if="asking" :title="t('repertoire.manage')" @close="asking = undefined">
      <form @submit.prevent="finish(rename(repertoire, name), t('repertoire.saved'))">
        <label class="field">
          <span>{{ t('repertoire.name') }}</span>
          <input
            v-model="name"
            class="input"
            dir="auto"
            required
            pattern=".*\S.*"
            :maxlength="LONGEST_NAME"
            autofocus
          />
        </label>
        <div class="buttons">
          <button type="button" class="button danger" aria-haspopup="dialog" @click="asking = 'delete'">
            {{ t('repertoire.delete') }}
          </button>
          <button class="button primary">{{ t('repertoire.rename') }}</button>
        </div>
        <p v-if="refusal" class="failure" role="alert">{{ errorText(refusal) }}</p>
      </form>
    </SheetDialog>
    <SheetDialog
      v-if="asking === 'delete'"
      :title="t('repertoire.deleteAsk', { name: repertoire.name })"
      @close="asking = 'name'"
    >
      <p>{{ t('repertoire.deleteWhy') }}</p>
      <p v-if="refusal" class="failure" role="alert">{{ errorText(refusal) }}</p>
      <form method="dialog">
        <div class="buttons">
          <button class="button primary" autofocus>{{ t('repertoire.keep') }}</button>
          <button
            type="button"
            class="button danger"
            @click="finish(remove(repertoire.id), t('repertoire.deleted'))"
          >
            {{ t('repertoire.deleteNow') }}
          </button>
        </div>
      </form>
    </SheetDialog>
  </li>
</template>

<style scoped lang="scss">
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  gap: 12px;
  padding: 14px;
}

.top {
  display: flex;
  align-items: center;
  gap: 12px;

  > div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
}

.stone {
  font-size: 28px;
}

h2 {
  font-size: 1.15rem;
}

.badge {
  flex: none;
}

.actions {
  display: flex;
  gap: 8px;

  > a {
    flex: auto;
    padding: 0 0.5em;
  }
}
</style>
