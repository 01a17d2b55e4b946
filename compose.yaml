# Compose would otherwise name the project, and so its volume, after the checkout's folder.
name: letterloft

services:
  letterloft:
    build: .
    image: letterloft
    restart: unless-stopped
    # Open to the network, for phones. Behind a proxy on this machine, use 127.0.0.1:8000:8000.
    ports:
      - "8000:8000"
    # docs/settings.md lists what may go in this file.
    env_file:
      - path: letterloft.env
        # Keeps a $ or a quote as it is written.
        format: raw
    volumes:
      - data:/data
    # Requests under way get 10 seconds to finish.
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
    # If the volume is not found, Compose stops instead of starting an empty site.
    # A new site:  docker volume create letterloft_data
    # A site whose volume is NAME_data:  echo COMPOSE_PROJECT_NAME=NAME >> .env
    external: true
    name: ${COMPOSE_PROJECT_NAME}_data
