// Counts down to tomorrow's dailies. It starts from the server's figure, as a device's clock may be wrong.
import { gettext } from "./text.js";

const clock = document.querySelector("[data-seconds-left]");
const midnight = Date.now() + 1000 * clock.dataset.secondsLeft;

const timer = setInterval(() => {
  const minutes = Math.max(0, Math.ceil((midnight - Date.now()) / 60_000));
  const text = minutes < 60 ? gettext("%(minutes)s min", { minutes }) : gettext("%(hours)s h %(minutes)s min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  if (clock.textContent !== text) clock.textContent = text;
  if (minutes === 0 && navigator.onLine) {
    clearInterval(timer);
    location.reload();
  }
}, 1000);
