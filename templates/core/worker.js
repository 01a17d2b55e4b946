{% load play static %}{% installed_games as games %}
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

self.addEventListener("install", (event) => {
  self.skipWaiting();
  const fresh = caches.delete(CACHE).then(() => caches.open(CACHE));
  event.waitUntil(fresh.then((cache) => cache.addAll([OFFLINE, ...FILES])));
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
