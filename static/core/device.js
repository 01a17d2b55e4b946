// What this browser remembers. Storage may be switched off or full, and play must go on.

const YEAR = 365 * 24 * 60 * 60;
// Such as /words, or empty at the root. Sites on one host share storage, so names include it.
const SITE_PATH = new URL("../..", import.meta.url).pathname.slice(0, -1);
// As puzzles/web/mounting.py names cookies.
const COOKIE_SUFFIX = SITE_PATH.replaceAll("/", "-");
const STORAGE_PREFIX = SITE_PATH && `${SITE_PATH}:`;

export const inFrame = window !== window.top;

export function cookie(name) {
  const start = `${name}${COOKIE_SUFFIX}=`;
  const pair = attempt(() => document.cookie, "").split("; ").find((each) => each.startsWith(start));
  return pair ? decodeURIComponent(pair.slice(start.length)) : "";
}

export function setCookie(name, value) {
  document.cookie = `${name}${COOKIE_SUFFIX}=${encodeURIComponent(value)}; path=${SITE_PATH || "/"}; max-age=${YEAR}; samesite=lax`;
}

export function deleteCookie(name) {
  document.cookie = `${name}${COOKIE_SUFFIX}=; path=${SITE_PATH || "/"}; max-age=0`;
}

export function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

export const storage = {
  get: (name) => attempt(() => JSON.parse(localStorage.getItem(STORAGE_PREFIX + name)), null),
  set: (name, value) => attempt(() => localStorage.setItem(STORAGE_PREFIX + name, JSON.stringify(value))),
  remove: (name) => attempt(() => localStorage.removeItem(STORAGE_PREFIX + name)),
  names: () => attempt(() => Object.keys(localStorage), [])
    .filter((name) => name.startsWith(STORAGE_PREFIX))
    .map((name) => name.slice(STORAGE_PREFIX.length)),
};

export const options = {
  get: (name) => storage.get(`option:${name}`) === true,
  set: (name, on) => storage.set(`option:${name}`, on),
};

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
