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
        required: false
    volumes:
      - data:/data
    # Requests under way get 10 seconds to finish.
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
