// Mocha's dots, closed by one plain line that CI services can read.
const { reporters } = require('mocha');

module.exports = class extends reporters.Dot {
  epilogue() {
    super.epilogue();
    console.log(`${this.stats.passes} passed, ${this.stats.failures} failed`);
  }
};
