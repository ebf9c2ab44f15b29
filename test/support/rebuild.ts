import { execFileSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

/** Some tests run the built program, so watch mode builds it again before each run. */
export default function setup(project: TestProject) {
  project.onTestsRerun(() => void execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }));
}
