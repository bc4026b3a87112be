<script setup lang="ts">
/** Logging in, or registering. */
import { computed, reactive, ref } from 'vue'
import { useRoute } from 'vue-router'
import { HallError } from '@/api/transport'
import { t } from '@/i18n'
import { useHall } from '@/stores/hall'
import { useNotices } from '@/stores/notices'
import ChoiceField from '@/ui/ChoiceField.vue'
import { useOnward } from '@/ui/onward'
import { account } from './api'
import StepForm from '../parts/StepForm.vue'
import TextField from '../parts/TextField.vue'

const WAYS = ['logIn', 'register'] as const

const hall = useHall()
const notices = useNotices()
const route = useRoute()
const onward = useOnward()
const way = ref<(typeof WAYS)[number]>('logIn')
const isNew = computed(() => way.value === 'register')
const login = reactive({ name: hall.me.name ?? '', password: '' })

async function enter(): Promise<void> {
  const { next } = route.query
  await onward(async () => {
    await account[way.value](login)
    if (!(await hall.load()).me?.registered)
      throw new HallError('no-cookies', 'The session cookie was refused.')
    return typeof next === 'string' && next.startsWith('/') ? next : undefined
  }, 'replace')
  notices.show(t(isNew.value ? 'account.registered' : 'account.loggedIn'))
}
</script>

<template>
  <section class="card panel">
    <h2>{{ t('account.withAccount') }}</h2>
    <p class="quiet">{{ t('account.why') }}</p>
    <ChoiceField
      v-if="hall.offer?.registration"
      v-model="way"
      :label="t('account.enter')"
      :choices="WAYS"
      :text="(name) => t(`account.${name}`)"
      unlabelled
    />
    <StepForm :key="way" :step="enter" :label="t(isNew ? 'account.create' : 'account.logIn')">
      <TextField
        v-model="login.name"
        :label="t('account.name')"
        :hint="isNew ? t('account.nameHint') : undefined"
        name="username"
        autocomplete="username"
        required
      />
      <TextField
        v-model="login.password"
        :label="t('account.password')"
        :hint="isNew ? t('account.passwordHint') : undefined"
        type="password"
        name="password"
        :autocomplete="isNew ? 'new-password' : 'current-password'"
        required
      />
    </StepForm>
    <p v-if="!hall.offer?.registration" class="quiet">{{ t('errors.registration-closed') }}</p>
    <p v-else class="quiet">{{ t(isNew ? 'account.keepsGames' : 'account.forgotten') }}</p>
  </section>
</template>
