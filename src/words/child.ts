// The program of the child process. Each kind of job loads its own library, so no more memory is taken than it needs.
import { answerParent } from '../support/child.ts';
import type { Job } from './files.ts';

answerParent(async (job: Job) => {
  if (job.kind === 'export') return (await import('./export-files.ts')).exportFiles(job.table, job.language);
  if (job.kind === 'text') return (await import('./reader/bytes.ts')).readBytes(job.bytes, job.source);
  return (await import('./reader/workbook.ts')).readWorkbook(job.bytes, job.source);
});
