import { execFileSync } from 'node:child_process';

/** Some tests run the built program, so watch mode builds it again before each run. */
export default function setup(project) {
  project.onTestsRerun(() => void execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }));
}
