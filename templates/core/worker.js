{% load play static %}{% installed_games as games %}
// Shows the offline page when a page cannot be fetched. It never touches a move.
// Its language is {% language_tag %}. A change to this line makes the browser fetch the page again.
const OFFLINE = "{% url 'offline' %}";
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
  const fresh = caches.delete("offline").then(() => caches.open("offline"));
  event.waitUntil(fresh.then((cache) => cache.addAll([OFFLINE, ...FILES])));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetch(request).catch(() => caches.match(OFFLINE)));
  } else if (FILES.includes(path)) {
    event.respondWith(fetch(request).catch(() => caches.match(path)));
  }
});
