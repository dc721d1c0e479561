// Mocha's dots, closed by one plain line that CI services can read.
const { reporters } = require('mocha');

module.exports = class extends reporters.Dot {
  constructor(runner, options) {
    super(runner, options);
    // The whole check takes long, so a failure is named at once.
    runner.on('fail', (test, error) => console.log(`\nFailed: ${test.fullTitle()}\n${error.message.slice(0, 500)}`));
  }

  epilogue() {
    super.epilogue();
    console.log(`${this.stats.passes} passed, ${this.stats.failures} failed`);
  }
};
