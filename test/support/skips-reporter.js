/** Ends the run with each test that was skipped, and why, so that none vanishes unseen. */
export default class SkipsReporter {
  onInit({ logger }) {
    this.logger = logger;
  }

  onTestRunEnd(modules) {
    for (const { relativeModuleId, children } of modules) {
      for (const test of children.allTests('skipped')) {
        const { note } = test.result();
        // A test that a filter left out has no note.
        if (note) this.logger.log(`Skipped: ${relativeModuleId} > ${test.fullName}: ${note}`);
      }
    }
  }
}
