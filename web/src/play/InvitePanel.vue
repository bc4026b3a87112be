<script setup lang="ts">
import { encode } from 'uqr'
import { computed, ref, useTemplateRef } from 'vue'
import { t } from '@/i18n'
import { useHall } from '@/stores/hall'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import { copyFrom } from './clipboard'

const { url } = defineProps<{ url: string; title: string; how: string }>()
const hall = useHall()
const notices = useNotices()
const field = useTemplateRef('field')
const copied = ref(false)

const code = computed(() => {
  // Four modules of margin are what the QR standard asks for.
  const { data, size } = encode(url, { border: 4 })
  return {
    size,
    path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  }
})

async function copy(): Promise<void> {
  copied.value = !!field.value && (await copyFrom(field.value))
  notices.show(t(copied.value ? 'invite.copied' : 'invite.copyByHand'))
}
</script>

<template>
  <section class="card invite" data-invite>
    <h2>{{ title }}</h2>
    <p class="quiet">{{ how }}</p>
    <svg
      :viewBox="`0 0 ${code.size} ${code.size}`"
      role="img"
      :aria-label="t('invite.code')"
      shape-rendering="crispEdges"
    >
      <path :d="code.path" />
    </svg>
    <input
      ref="field"
      class="input"
      readonly
      :value="url"
      :aria-label="t('invite.link')"
      @focus="field?.select()"
    />
    <button type="button" class="button primary" @click="copy">
      <AppIcon :name="copied ? 'check' : 'copy'" />{{ t('invite.copy') }}
    </button>
    <div v-if="hall.offer?.reach === 'loopback'" class="reach quiet">
      <p>
        <strong>{{ t('invite.loopback') }}</strong>
      </p>
      <p>{{ t('invite.lan') }}</p>
      <code>banmen serve --host 0.0.0.0</code>
      <p>{{ t('invite.public') }}</p>
      <code>--public-url https://…</code>
    </div>
    <p v-else-if="hall.offer?.reach === 'lan'" class="quiet">{{ t('invite.sameNetwork') }}</p>
  </section>
</template>

<style scoped lang="scss">
.invite {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 18px;
}

h2 {
  font-size: 1.35rem;
}

.invite > svg {
  justify-self: center;
  width: 164px;
  margin: 4px;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: #fff;
  fill: #15171a;
}

input {
  text-overflow: ellipsis;
}

.reach {
  display: grid;
  justify-items: start;
  gap: 4px;
  margin-top: 6px;
  font-size: 0.85rem;

  strong,
  code {
    color: var(--ink);
  }
}
</style>
