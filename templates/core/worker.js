{% load static %}{% installed_games as games %}
// Shows the offline page when a page cannot be fetched. It never touches a move.
// Its language is {% language_tag %}. A change to this line makes the browser fetch the page again.
const OFFLINE = "{% url 'offline' %}";
// Sites on one host share their caches, so each names its own by its path.
const CACHE = "offline{% url 'home' %}".slice(0, -1);
const FILES = [
  "{% static 'core/tokens.css' %}",
  "{% static 'core/site.css' %}",
  "{% static 'core/offline.js' %}",
  "{% static 'core/icons.svg' %}",
  "{% site_logo %}",
  "{% static 'core/spilled.svg' %}",
  {% for game in games %}"{% game_static game 'game.css' %}",{% endfor %}
];

// The old files go only once all the new ones are in, so a failed update keeps the offline page.
async function refill() {
  const cache = await caches.open(CACHE);
  const wanted = [OFFLINE, ...FILES];
  await cache.addAll(wanted);
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(new URL(url).pathname));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(refill());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetch(request).catch(() => caches.match(OFFLINE, { cacheName: CACHE })));
  } else if (FILES.includes(path)) {
    event.respondWith(fetch(request).catch(() => caches.match(path, { cacheName: CACHE })));
  }
});
