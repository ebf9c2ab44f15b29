export { ON_HOST, UPLOAD } from './limits.ts';
export { type FileRefusal, type Question, type Reading, readList, readSheet } from './read.ts';
export type { Choice, Chosen, Finding, Sheet, Source } from './sheet.ts';
