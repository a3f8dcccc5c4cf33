export { type PictureSpec, SPEC_KEYS } from './spec/keys.ts';
export { type Look, lookOf } from './spec/look.ts';
export { formatSpec, parseSpec } from './spec/text.ts';
