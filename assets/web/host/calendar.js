// @ts-check

// The day where the player is. Go cannot be asked, as it fixes its time zone when it starts.

const dayLength = 24 * 3_600_000;
/** How often the date is looked at, in milliseconds. No event tells of midnight, or of a clock that was set. */
const dateInterval = 5000;

/** @returns {number} a host.Date */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayLength;
}

function watchDate() {
  let known = today();
  const look = () => {
    if (today() === known) return;
    known = today();
    send(() => adjust(touching));
  };
  setInterval(look, dateInterval);
  document.addEventListener("visibilitychange", look);
}
