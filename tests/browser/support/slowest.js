// A Playwright reporter that names the slowest tests of a run, to show what to shorten or to mark as slow.

const SHOWN = 5;

export default class Slowest {
  times = [];

  onTestEnd(test, { duration }) {
    // The path begins with the root and the project.
    this.times.push({ name: test.titlePath().slice(2).join(" › "), seconds: duration / 1000 });
  }

  onEnd() {
    if (this.times.length <= SHOWN) return;
    this.times.sort((a, b) => b.seconds - a.seconds);
    console.log("\nThe slowest tests:");
    for (const { name, seconds } of this.times.slice(0, SHOWN)) console.log(`${seconds.toFixed(0).padStart(5)} s  ${name}`);
  }
}
