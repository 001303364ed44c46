// @ts-check

// Stops the page's clock, so that only a test moves it and no test depends on speed.
{
  let now = 0, lastID = 0;
  /** @type {Map<number, FrameRequestCallback>} */
  const frames = new Map();
  /** @type {Map<number, {at: number, run: () => void}>} */
  const timers = new Map();

  /** @param {number} milliseconds */
  const pass = (milliseconds) => {
    now += milliseconds;
    for (const [id, timer] of [...timers]) if (timer.at <= now && timers.delete(id)) timer.run();
    for (const [id, frame] of [...frames]) if (frames.delete(id)) frame(now);
  };
  performance.now = () => now;
  /** @type {(() => void)[]} */
  const intervals = [];
  let local = "2027-01-01T12:00";
  window.Date = new Proxy(Date, { construct: (Real) => new Real(local) });
  Object.assign(window, {
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ frame) => (frames.set(++lastID, frame), lastID),
    cancelAnimationFrame: (/** @type {number} */ id) => frames.delete(id),
    setTimeout: (/** @type {() => void} */ run, delay = 0) => (timers.set(++lastID, { at: now + delay, run }), lastID),
    clearTimeout: (/** @type {number} */ id) => timers.delete(id),
    setInterval: (/** @type {() => void} */ run) => intervals.push(run),
    clock: {
      pass,
      /** Runs all that the page does now and then. */
      repeat: () => intervals.forEach((run) => run()),
      /** @param {string} time the local date and time */
      set: (time) => local = time,
      /** Runs frames until the page asks for no more, for a minute at most. */
      settle() {
        for (let i = 0; i < 600 && frames.size > 0; i++) pass(100);
        return frames.size === 0;
      },
      pending: () => `${frames.size} frames, ${timers.size} timers`,
    },
  });
}
