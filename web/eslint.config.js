import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import ts from 'typescript-eslint'

export default ts.config(
  { ignores: ['src/api/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // vue-tsc checks names, and knows the browser's globals.
      'no-undef': 'off',
      // An optional prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
      // The Content-Security-Policy refuses style attributes in markup.
      'vue/no-static-inline-styles': ['error', { allowBinding: true }],
    },
  },
)
