export const RULES = ['freestyle', 'standard', 'renju']
