/** Counts down to the next daily from the server's figure, whatever this device's clock says. */

const countdown = document.getElementById("countdown");
const end = Date.now() + 1000 * Number(countdown.dataset.seconds);
const twoDigits = (number) => String(number).padStart(2, "0");

const ticking = setInterval(() => {
  const seconds = Math.round((end - Date.now()) / 1000);
  if (seconds < 0) {
    clearInterval(ticking);
    const variant = new URLSearchParams(location.search).get("variant") ?? "";
    const href = `/daily?${new URLSearchParams({ variant })}`;
    countdown.replaceChildren(Object.assign(document.createElement("a"), { href, text: "Ready" }));
    return;
  }
  const minutes = Math.floor(seconds / 60);
  const parts = minutes < 60 ? [minutes] : [Math.floor(minutes / 60), twoDigits(minutes % 60)];
  countdown.textContent = [...parts, twoDigits(seconds % 60)].join(":");
}, 1000);
