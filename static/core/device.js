// What this browser remembers. Storage may be switched off or full, and play must go on.

const YEAR = 365 * 24 * 60 * 60;

export function cookie(name) {
  const pair = document.cookie.split("; ").find((each) => each.startsWith(`${name}=`));
  return pair ? decodeURIComponent(pair.slice(name.length + 1)) : "";
}

export function setCookie(name, value) {
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${YEAR}; samesite=lax`;
}

function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

export const storage = {
  get: (name) => attempt(() => JSON.parse(localStorage.getItem(name)), null),
  set: (name, value) => attempt(() => localStorage.setItem(name, JSON.stringify(value))),
  remove: (name) => attempt(() => localStorage.removeItem(name)),
  names: () => attempt(() => Object.keys(localStorage), []),
};

export const options = {
  get: (name) => storage.get(`option:${name}`) === true,
  set: (name, on) => storage.set(`option:${name}`, on),
};
